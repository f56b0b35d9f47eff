"""Every habit of the catalogue does what its examples say."""

import re
from collections import Counter
from dataclasses import replace

import pytest

import resources
from analysis.evidence.habits.catalogue import catalogue
from analysis.evidence.habits.counting import HabitCounter

_MARKED = re.compile(r"(.*?)\[(.+)\](.*)", re.DOTALL)


def uses(counter, habit):
    found = counter.chances(habit)
    return [
        (hit.text, hit.start, hit.end, habit.forms[form].name)
        for hit, form in zip(found.hits, found.forms, strict=True)
    ]


def chosen(text, name, **options):
    [habit] = [habit for habit in catalogue() if habit.name == name]
    return [use[-1] for use in uses(HabitCounter([text], **options), habit)]


def test_it_is_large_and_every_habit_is_a_choice_with_a_name_of_its_own():
    assert len(catalogue()) > 400
    assert [name for name, n in Counter(h.name for h in catalogue()).items() if n > 1] == []
    for habit in catalogue():
        assert len({form.name for form in habit.forms}) == len(habit.forms) > 1, habit.name
        assert all(form.examples for form in habit.forms), habit.name
        spellings = [words.lower() for form in habit.forms for words in form.words]
        assert len(set(spellings)) == len(spellings), habit.name


def test_each_example_is_found_as_its_own_form_and_no_counter_example_is():
    faults = []
    for habit in catalogue():
        marked = [(f.name, _MARKED.fullmatch(one)) for f in habit.forms for one in f.examples]
        texts = ["".join(parts.groups()) for _, parts in marked]
        found = uses(HabitCounter([*texts, *habit.never]), habit)
        for number, (form, parts) in enumerate(marked):
            start = len(parts[1])
            if (number, start, start + len(parts[2]), form) not in found:
                faults.append(f"{habit.name}: missed {parts[0]!r}")
        faults += [
            f"{habit.name}: found in {habit.never[text - len(texts)]!r}"
            for text, *_ in found
            if text >= len(texts)
        ]
    assert not faults, "\n".join(faults)


def test_cues_and_leads_only_save_time():
    files = sorted((resources.FOLDER / "sample" / "known").glob("*/*.txt"))
    cued = [habit for habit in catalogue() if habit.cues or habit.lead]
    examples = (one for habit in cued for form in habit.forms for one in form.examples)
    joined = " ".join("".join(_MARKED.fullmatch(one).groups()) for one in examples)
    odd = ["From 5-7:30 pm, or 1,000 kg.", f"Hello {'N' * 20}: hi", f"N{'n' * 15} - Come ,, now"]
    counter = HabitCounter([joined, *odd, *(file.read_text("utf-8") for file in files[::3])])
    for habit in cued:
        plain = replace(habit, cues=(), lead="")
        assert uses(counter, habit) == uses(counter, plain), habit.name


@pytest.mark.parametrize(
    "text",
    [
        "See http://example.org/dont/go now",
        "Write to dont@example.org now",
        "Follow @dont and #dont now",
        "Try dont.com or do_or_dont or `dont` now",
    ],
)
def test_links_handles_and_code_give_no_chance(text):
    assert chosen(f"{text}, I dont mind", "don't / dont") == ["dont"]


def test_what_a_keyboard_or_converter_chose_is_no_habit():
    assert chosen("I don’t, I don&#39;t, I do\u200bn't", "don't / dont") == ["don't"] * 3
    assert chosen("Well… no... yes", "dots in a row") == ["...", "..."]
    assert chosen("We left—it rained--so", "dash between words") == ["word--word"] * 2
    assert chosen("Thanks a\r\nlot, a  lot", "a lot / alot") == ["a lot"] * 2


def test_a_wrapped_line_is_no_chance_at_spacing():
    text = "We left.\nIt rained.  We ran. \r\nIt stopped.\n\nWe came.  Yes"
    assert chosen(text, "spaces after a sentence") == ["two spaces"] * 2


def test_a_transcript_gives_no_chance_at_layout_but_keeps_its_spelling():
    text = "We left.  It rained , and I dont care"
    assert chosen(text, "spaces after a sentence", transcribed=[False]) == ["two spaces"]
    assert chosen(text, "spaces after a sentence", transcribed=[True]) == []
    assert chosen(text, "space before a comma", transcribed=[True]) == []
    assert chosen(text, "don't / dont", transcribed=[True]) == ["dont"]


def test_nothing_is_read_across_or_at_the_edge_of_a_cut():
    text = "He said that a\nlot was gone."
    assert chosen(text, "a lot / alot") == ["a lot"]
    assert chosen(text, "a lot / alot", cuts=[[14]]) == []
    assert chosen(text, "first letter of a writing", cuts=[[14]]) == ["capital"]
    assert chosen(text, "last mark of a writing", cuts=[[14]]) == ["full stop"]


def test_a_run_of_marks_is_one_use():
    assert chosen("No!!!!!!!!! Yes!! So!", "exclamation marks") == ["!!!! or more", "!!", "!"]


def test_another_language_has_only_the_habits_that_need_no_english():
    spanish = catalogue("es")
    counter = HabitCounter(["Él llegó tarde.  él no volvió , qué pena!!! jajaja. Me dijo u otro"])
    found = {use[-1] for habit in spanish for use in uses(counter, habit)}
    assert {"two spaces", "small letter", "word ,", "!!!", "jaja"} <= found
    assert "u" not in found
