"""Traits that strangers can share with a suspect, and imitations of a suspect, all made by rule."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

Trait = Callable[[str, Random], str]


def _swap(pattern: str, new: str | Sequence[str], share: float = 1) -> Trait:
    def trait(text, chance):
        choices = [new] if isinstance(new, str) else new
        return re.sub(
            pattern,
            lambda found: (
                found.expand(chance.choice(choices)) if chance.random() < share else found[0]
            ),
            text,
        )

    return trait


def _respell(pairs: str) -> Trait:
    spelled = dict(pair.split(">") for pair in pairs.split())
    pattern = re.compile(rf"\b(?:{'|'.join(spelled)})\b")
    return lambda text, chance: pattern.sub(lambda found: spelled[found[0]], text)


def _frame(openings: Sequence[str], closings: Sequence[str]) -> Trait:
    return lambda text, chance: f"{chance.choice(openings)}{text}{chance.choice(closings)}"


TYPING: dict[str, Trait] = {
    r"(?:^|[.?!] )[a-z]": lambda text, chance: text.lower(),
    r"\bi\b": _swap(r"\bI\b", "i"),
    r"\b(?:dont|cant|im|didnt|thats|ive)\b": _swap(r"(?<=\w)['’](?=\w)", ""),
    r"[.?!]  ": _swap(r"([.?!]) (?=\S)", r"\1  "),
    r"\w [,?!]": _swap(r"(?<=\w)([,?!.])(?= |$)", r" \1"),
    r"[a-z],[a-z]": _swap(", ", ","),
    r"\.\.": _swap(r"[.,] ", ["... ", "...", ".. "], 0.6),
    r"!": _swap(r"\.(?= |$)", ["!", "!!", "!!!"], 0.6),
    r" & ": _swap(r"\band\b", "&"),
    r" --? ": _swap(", ", " - ", 0.7),
    r";": _swap(", ", "; ", 0.6),
    r"[:;]-?[)D]": _swap(r"\.(?= |$)", [" :)", " ;)", " :D"], 0.5),
    r"\b(?:u|ur)\b": _respell("you>u your>ur are>r because>cuz people>ppl though>tho with>w/"),
    r"\blol\b": _swap(r"\.(?= |$)", [" lol", " lol.", " haha"], 0.4),
}
"""Habits of typing, each under a pattern that finds it."""

SHARED: list[Trait] = [
    *TYPING.values(),
    lambda text, chance: text.title(),
    lambda text, chance: re.sub(r"\b\w{5,}", lambda w: _shouted(w[0], chance), text),
    _swap(r"([.?!]) +", r"\1\n\n"),
    _swap(r"(^|[.?!] +)", r"\1\n\n* ", 0.7),
    _swap(r"\b(\w{6,})\b", r"**\1**", 0.2),
    _swap(r"(.{60,}?) ", r"\1 <br> "),
    _swap(r"(.{60,}?) ", r"\1 =20 "),
    _swap(r"['’]", "?"),
    _swap(r"['’]", "`"),
    _swap(r"\.(?= |$)", [" 😂", " 🙏", " 😡😡"], 0.5),
    _swap(r"ing\b", "in"),
    _swap(r"\b(?:the|a|an) ", "", 0.8),
    _swap(r"([.,]) ", [r"\1 um, ", r"\1 you know, ", r"\1 like, "], 0.4),
    _swap(r"\.(?= |$)", [", mate.", ", innit.", ", bro."], 0.4),
    _respell("the>da that>dat this>dis they>dey with>wit them>dem there>dere is>iz"),
    _respell("to>tae you>ye of>o with>wi not>no my>ma know>ken do>dae about>aboot out>oot"),
    _frame(
        ["Good morning team ", "Good afternoon team ", "Morning team - ", "To all staff - ", ""],
        [" Many thanks in advance", " Please advise asap", " Thanks in advance and regards", ""],
    ),
    _frame(["[EXTERNAL] Re ticket #4471 | priority high | "], [" | ref closed [auto]"]),
]

SIGNS = [
    *TYPING,
    r"\b\w+(?:our|ise|ised)\b|\bwhilst\b",
    r"(?i)fuck|shit|damn",
    r"\w{10,}",
    r"\b[A-Z]{3,}\b",
    r"\d",
    r"\(",
    r"\n",
    r"\?",
    r"(?i)\byou\b",
    r"(?i)\b(?:god|lord|pray)",
]
"""Writers who are alike in one of these form a group, as those of one dialect or trade do."""


def rate(pattern: str, texts: Sequence[str]) -> float:
    """Uses in 100 words."""
    text = " ".join(texts)
    return 100 * len(re.findall(pattern, text)) / max(len(text.split()), 1)


def imitation(own: Sequence[str], others: Sequence[str], chance: Random) -> Trait:
    """Puts on a writer's habits of typing, and drops their pet expressions into a text.

    One imitator overdoes a few, another uses many once each, and another lifts any at all.
    """
    typing = [
        trait for sign, trait in TYPING.items() if rate(sign, own) > 0.3 + 2 * rate(sign, others)
    ]
    lengths = chance.choice(((1, 2), (2,), (1, 2, 3), (2, 3)))
    theirs = set(_expressions(others, lengths))
    uses = Counter(one for one in _expressions(own, lengths) if one not in theirs)
    pets = sorted(uses, key=lambda one: (-uses[one], chance.random()))
    recurring = sum(count > 1 for count in uses.values())
    pets = pets[: chance.choice((5, 12, 20, 30, recurring, recurring, 2 * recurring))]
    draw = chance.choices if len(pets) < 15 else chance.sample

    def trait(text, chance):
        words = text.split(" ")
        wanted = min(round(chance.uniform(0.03, 0.12) * len(words)) + 1, 14)
        for pet in draw(pets, k=wanted) if pets else ():
            words.insert(chance.randrange(len(words) + 1), pet)
        text = " ".join(words)
        for habit in typing:
            text = habit(text, chance)
        return text

    return trait


def _expressions(texts, lengths):
    for words in map(str.split, texts):
        for length in lengths:
            yield from (" ".join(words[at : at + length]) for at in range(len(words) - length + 1))


def _shouted(word, chance):
    return word.upper() if chance.random() < 0.25 else word
