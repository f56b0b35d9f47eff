import json

import pytest

SIGNATURE = "Proud owner of a 1998 Miata"


def table(endings, total=5, **fields):
    """One writer's posts, of which the first close with these endings."""
    texts = [f"Post number {n} is here." + "".join(endings[n : n + 1]) for n in range(total)]
    return [{"author": "Pat", "text": text, **fields} for text in texts]


def own(desk, rows, **options):
    return [words for _, words in desk.said("posts.json", json.dumps(rows), **options)]


@pytest.mark.parametrize(
    ("kept", "block"),
    [
        ("", f"\n\n{SIGNATURE}"),
        ("", "\r\n-----\r\nDrive it hard"),
        ("", "\nMy blog: https://example.org/pat\n"),
        ("", "\n\n2004 Golf GTI\n1998 Miata, red"),
        ("\n\nCheers,", f"\n{SIGNATURE}"),
        ("\nlol", f"\n{SIGNATURE}"),
    ],
)
def test_a_signature_under_many_posts_is_set_aside(desk, kept, block):
    assert own(desk, table([kept + block] * 3)) == [r["text"] for r in table([kept] * 3)]


@pytest.mark.parametrize(
    "rows",
    [
        table(["\nlol"] * 5),
        table(["\n\nCheers,\nPat"] * 5),
        table(["\n\nLet me know if you need anything."] * 5),
        table([f" {SIGNATURE}"] * 5),
        table([f"\n{SIGNATURE}"] * 2),
        table([f"\n{SIGNATURE}"] * 3, total=20),
        [{"author": "Pat", "text": f"Hi {name},\nSame post.\n{SIGNATURE}"} for name in "ABCD"],
        [{"author": name, "text": f"{name} says so.\n{SIGNATURE}"} for name in "ABCD"],
    ],
)
def test_a_habit_or_a_rare_ending_stays(desk, rows):
    assert own(desk, rows) == [row["text"] for row in rows]


def test_questioned_texts_are_one_writers_only_within_an_account(desk):
    signed = [f"\n{SIGNATURE}"] * 5
    assert all(SIGNATURE in text for text in own(desk, table(signed, author=""), questioned=True))
    in_account = own(desk, table(signed, account="x"), questioned=True)
    assert in_account == [row["text"] for row in table([])]
