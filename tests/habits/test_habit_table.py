"""The table's counts, marks and discoveries, on small cases whose answers can be seen."""

import re
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analysis.corpus.material import Document, Material
from analysis.evidence.habits import background, background_fit, spelling
from analysis.evidence.habits.catalogue import catalogue
from analysis.evidence.habits.counting import HabitCounter
from analysis.evidence.habits.habit import Form, Habit
from analysis.evidence.habits.tabulator import Tabulator

_keys = count()


def documents(texts, author=None, **fields):
    return [Document(key := next(_keys), f"w{key}", text, author, **fields) for text in texts]


def table_of(note, reference=(), own=(), **writers):
    known = [one for name, texts in writers.items() for one in documents(texts, name)]
    tabulator = Tabulator(Material(tuple(known), (), tuple(reference)))
    return tabulator.table("note", documents([note] if isinstance(note, str) else note), own)


def cells(table, form):
    [row] = [row for row in table.rows if row.form == form]
    return {
        name: (one.uses, one.chances, one.documents, *one.marks)
        for name, one in zip(table.candidates, row.candidates, strict=True)
    }


def found(table):
    return {row.form: row.habit.name for row in table.rows if row.habit.source == "case"}


NOTE = "You owe me alot."
KEEPS_TO_IT = ["It rains alot, alot.", "Thanks alot, or a lot."]
NEVER = ["A lot and a lot and a lot.", "Not a lot, but a lot."]


def test_each_mark_needs_more_than_one_writing():
    once, one_text = ["Yes alot alot alot."], [" ".join(NEVER)]
    table = table_of(NOTE, pat=KEEPS_TO_IT, sam=NEVER, lee=one_text, kim=["Nothing here."])
    assert cells(table, "alot") == {
        "kim": (0, 0, 0),
        "lee": (0, 5, 0),
        "pat": (3, 4, 2, "consistent", "distinctive"),
        "sam": (0, 5, 0, "contradicts"),
    }
    assert cells(table_of(NOTE, pat=once, sam=NEVER), "alot")["pat"] == (3, 3, 1)


@pytest.mark.parametrize("rivals", [[], ["Me too, alot."]])
def test_a_table_of_some_candidates_has_the_cells_of_the_whole_table(rivals):
    writers = {"pat": KEEPS_TO_IT, "sam": NEVER, "kim": ["I don't. No, I do not.", *rivals]}
    known = [one for name, texts in writers.items() for one in documents(texts, name)]
    material, note = Material(tuple(known), ()), documents([f"{NOTE} I don't, and a lot won't."])
    whole = Tabulator(material).table("note", note)
    some = Tabulator(material, shown={"sam", "pat"}).table("note", note)
    assert some.candidates == ("pat", "sam")
    assert ("distinctive" in cells(some, "alot")["pat"]) == (not rivals)
    assert {(row.habit, row.form): row.candidates for row in some.rows} == {
        (row.habit, row.form): row.candidates[1:] for row in whole.rows
    }


def test_what_others_or_the_background_share_is_not_distinctive():
    shared = table_of(NOTE, documents(["Me too, alot."], "colleague"), pat=KEEPS_TO_IT, sam=NEVER)
    assert cells(shared, "alot")["pat"] == (3, 4, 2, "consistent")
    usual = table_of("You owe me a lot.", pat=KEEPS_TO_IT[:1], sam=NEVER)
    assert cells(usual, "a lot")["sam"] == (5, 5, 2, "consistent")
    themselves = table_of(NOTE, documents(["Me too, alot."], "PAT"), pat=KEEPS_TO_IT)
    assert "distinctive" in cells(themselves, "alot")["pat"]


def test_a_common_form_tells_apart_only_candidates_who_differ_in_it():
    table = table_of("You owe me a lot.", ann=NEVER, bob=NEVER[::-1], pat=KEEPS_TO_IT)
    [row] = [row for row in table.rows if row.form == "a lot"]
    assert row.tells_apart() and not row.tells_apart([0, 1])


def test_two_slips_in_much_writing_are_no_habit():
    table = table_of(NOTE, pat=[f"{'a lot ' * 15} alot", f"alot {'a lot ' * 15}"])
    assert cells(table, "alot")["pat"] == (2, 32, 2)


def test_an_exception_in_the_text_contradicts_nobody():
    table = table_of("A lot, a lot and alot.", sam=NEVER)
    assert cells(table, "alot")["sam"] == (0, 5, 0)


def test_a_quotation_of_a_candidate_earns_them_no_mark():
    said = "there is alot more to this than the board was ever told"
    table = table_of(f"You wrote that {said}.", pat=[*KEEPS_TO_IT, f"I fear {said}."])
    assert cells(table, "alot")["pat"] == (4, 5, 3)
    assert "also stands in a known" in table.cautions[0]


def test_a_use_between_quotation_marks_earns_no_mark():
    said = "there is alot more to this than the board was ever told"
    bare, marked = (table_of(f"You wrote {q}{said}{q}.", pat=KEEPS_TO_IT) for q in ("", '"'))
    rows = [next(row for row in table.rows if row.form == "alot") for table in (bare, marked)]
    assert [(row.copied, bool(row.candidates[0].marks)) for row in rows] == [(0, True), (1, False)]


def test_an_account_is_counted_as_a_whole_and_a_repeated_post_once():
    table = table_of([NOTE, "Pay a lot, alot.", NOTE], pat=KEEPS_TO_IT)
    [row] = [row for row in table.rows if row.form == "alot"]
    assert (row.questioned.uses, row.questioned.chances, row.questioned.documents) == (2, 3, 2)
    assert row.spans == ((11, 15), (11, 15)) and row.keys == table.keys


def test_misspellings_are_set_against_the_right_word_both_ways():
    pat = ["A permenant post.", "The permenant way, by the warehosue.", "Our warehosue."]
    table = table_of("It is permenant. See the warehouse.", pat=pat, sam=["A permanent post."])
    assert cells(table, "permenant") == {
        "pat": (2, 2, 2, "consistent", "distinctive"),
        "sam": (0, 1, 0),
    }
    assert found(table)["warehouse"] == "warehouse / warehosue"


def test_names_terms_and_national_spellings_are_no_misspellings():
    known = {name: [f"Ask {name} about it."] for name in ("Ann", "Bob", "Cal Marrsh")}
    note = "Tell Sturrgeon, marrsh and ERCOTT to use ggplot. The colour or color of the tyres."
    assert found(table_of(note, **known)) == {}
    slips = found(table_of("I know theyre not tehre.", **known))
    assert slips == {"tehre": "there / tehre"}
    trade = {name: [f"{name} saw the filtter."] for name in ("Ann", "Bob", "Cal")}
    assert found(table_of("The filtter broke.", **trade)) == {}
    assert found(table_of("THE FILTTER BROKE", **known)) == {"filtter": "filter / filtter"}


@pytest.mark.parametrize(
    ("word", "right"),
    [
        *[("belived", "believed"), ("ommitting", "omitting"), ("woudl", "would")],
        *[("makeing", "making"), ("geeking", None), ("sooooo", None), ("glmer", None)],
    ],
)
def test_only_a_spellers_slip_is_corrected(word, right):
    assert spelling.correction(word) == right
    assert right is None or list(spelling.resembling([word, "zebra"], [right])) == [word]


def test_forms_that_one_writer_keeps_to_are_found():
    pat, sam = ["The firedoor, thsx.", "A firedoor. ok thsx"], ["The fire door."]
    table = table_of("In the fire door, thsx", pat=pat, sam=sam)
    assert found(table) == {"fire door": "fire door / fire-door / firedoor", "thsx": "thsx"}
    assert cells(table, "thsx")["pat"] == (2, 2, 2)  # with no alternative, there is no mark
    assert "thsx" not in found(table_of("ok thsx", pat=pat, sam=["thsx"]))


def test_another_language_gets_no_english_rows_or_shares():
    said = "No sé si vendrá mañana u otro día, pero la verdad es que no me importa demasiado!!!"
    table = table_of(said, ana=["Qué día tan bonito hace hoy en la ciudad, vamos a pasear!!!"])
    assert all(row.habit.any_language and not row.background for row in table.rows)
    assert cells(table, "!!!")["ana"] == (1, 1, 1) and "Spanish" in table.cautions[0]


def test_a_runaway_row_costs_only_itself(monkeypatch):
    monkeypatch.setattr("analysis.evidence.matching.SECONDS", 0.02)
    slow = Habit("slow", "", (Form("slow", pattern="(a|aa)+$"),), "analyst")
    table = table_of(f"{NOTE} {'a' * 80}!", own=[slow], pat=KEEPS_TO_IT)
    assert "“slow” is left out" in table.cautions[0] and cells(table, "alot")


def test_an_analysts_row_about_spacing_has_no_chances_in_a_transcript():
    forms = Form("spaced", pattern=" ;"), Form("close", pattern=r"\b;")
    habit = Habit("mine", "", forms, "analyst", layout=True)
    counter = HabitCounter(["one ; two; three\n; four"] * 2, transcribed=[False, True])
    assert counter.chances(habit).hits.per_text().tolist() == [2, 0]


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["a", "lot", "alot", "A", "LOT", "!", ",", "\n", "slot"])))
def test_counts_are_those_of_a_naive_reader(parts):
    text = " ".join(parts)
    [habit] = [habit for habit in catalogue() if habit.name == "a lot / alot"]
    naive = re.finditer(r"(?i)\b(?:a(?: +| +\n +)lot|alot)\b", text)
    hits = HabitCounter([text]).chances(habit).hits
    assert [(hit.start, hit.end) for hit in hits] == [one.span() for one in naive]


def test_the_shipped_figures_are_of_this_catalogue_and_of_ten_writers_or_more():
    shipped = background.shipped()
    stale = [h.name for h in catalogue() if h.name in shipped.habits and not shipped.figures(h)]
    assert not stale and set(shipped.habits) <= {habit.name for habit in catalogue()}
    assert len(shipped.habits) > 0.95 * len(catalogue())
    users = [n for one in shipped.habits.values() for n in one.users if n is not None]
    assert min([*users, *shipped.words.values(), *shipped.misspellings.values()]) >= 10


def test_a_background_counts_writers_with_a_chance_and_hides_rare_forms():
    said = ["It was a lot of work, and different."] * 20 + ["I dont mind, it is differnt."] * 10
    writers = [documents([text]) for text in [*said, *["That is alot of work to do."] * 9]]
    built = background_fit.fit(writers, ["mail"])
    figures = built.habits["a lot / alot"]
    assert (figures.writers, figures.users, figures.rates) == (29, (20, None), (0.69, None))
    assert built.misspellings == {"differnt": 10} and built.words["different"] == 30


def test_one_transcript_among_the_known_writings_takes_spacing_out_of_the_table():
    note = "We left.  It rained alot.  We came back."
    typed, pictured = (
        table_of(note, documents(["Keep out."], "kim", transcribed=flag), pat=[note, f"{note} So."])
        for flag in (False, True)
    )
    assert any(row.habit.layout for row in typed.rows)
    assert not any(row.habit.layout for row in pictured.rows) and cells(pictured, "alot")
    assert "nobody's habits of spacing" in pictured.cautions[0]
