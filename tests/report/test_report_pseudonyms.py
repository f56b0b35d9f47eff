from dataclasses import replace

import pytest

from forensics_app.report.pseudonyms import Pseudonyms

HIDE = Pseudonyms(
    {
        "Dana Whitlock": "A",
        "Will Marsh": "B",
        "José Marsh": "C",
        "王小明": "D",
        "4021": "E",
        "kay.mann@corp.example": "F",
        "a(b)+c": "G",
        "Una O'Brien": "H",
    },
    aliases=[("Dee", "Dana Whitlock")],
)


@pytest.mark.parametrize(
    ("text", "hidden"),
    [
        ("ask DANA  whitlock or dana", "ask [A] or [A]"),
        ("Dana's desk, Danas desk, Dee", "[A]'s desk, [A] desk, [A]"),
        ("Will will come", "[B] will come"),
        ("Mr Marsh and the marshal", "Mr [name] and the marshal"),
        ("Jose, josé and Jose\u0301", "[C], [C] and [C]"),
        ("我是王小明啊", "我是[D]啊"),
        ("user 4021 paid 14021 and 4021.50", "user [E] paid 14021 and 4021.50"),
        ("kay.mann@corp.example, Kay, the corp", "[F], [F], the corp"),
        ("write to dw77@mail.example.", "write to [address]."),
        ("O’Brien or obrien", "[H] or [H]"),
        ("by a(b)+c", "by [G]"),
    ],
)
def test_names_in_prose(text, hidden):
    assert HIDE.text(text) == hidden


def test_names_that_run_into_a_file_name():
    assert HIDE.file_name("dana_whitlock/dwhitlock2.eml") == "[A]/d[A]2.eml"


def test_a_cut_inside_a_name_shows_none_of_it():
    text = "ask Dana Whitlock now"
    assert HIDE.pieces(text, (0, 6, 11, len(text))) == ["ask [A]", "", " now"]
    assert HIDE.pieces(text, (11, 14)) == ["[A]"]


def test_without_labels_nothing_changes():
    text = "Dana <dana@corp.example>"
    plain = Pseudonyms()
    assert plain.text(text) == plain.name(text) == plain.file_name(text) == text


def test_labels_do_not_follow_the_order_of_the_candidates(dossier):
    writers = dossier.analysis.writers
    turned = replace(dossier, analysis=replace(dossier.analysis, writers=writers[::-1]))
    labels = Pseudonyms.of(dossier).labels
    assert labels == Pseudonyms.of(turned).labels
    assert sorted(labels[writer.name] for writer in writers) == [f"Candidate {x}" for x in "ABC"]


def test_a_mailbox_name_in_a_path_is_one_label():
    hide = Pseudonyms({"drew.ferris@example.org": "Candidate A"})
    assert hide.file_name("mail/drew.ferris/1.eml") == "mail/[Candidate A]/1.eml"
