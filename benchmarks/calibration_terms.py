"""Which scores and conditions each regression may use, and which way each may count."""

from calibration_solver import ANY, DOWN, UP

from analysis.calibration.formula import SCALE, UNRECOGNISABLE
from analysis.calibration.ratios import IMITATOR, SAME_KIND, SAME_SUBJECT, SAME_TYPING, STRANGER
from analysis.methods.default.measuring import IN_A_CROWD


def _each(bounds, *names):
    return dict.fromkeys(names, bounds)


def _families(part, *families):
    return [f"{part}: {family}" for family in families]


def _rivals(*names):
    return _each(DOWN, *(f"{name}, rivals' share" for name in names))


def _alone(family):
    scores = [f"habits: {family}", f"verifier: {family}"]
    return _each(UP, *scores) | _rivals(*scores) | _CASE


_ALL = "characters", "tokens", "masked", "words"
_SETTING = (
    "writers, log beside 5",
    "writers, 1 over their number",
    "no background",
    "no punctuation",
)
_CASE = _each(
    ANY,
    "constant",
    "text's words, log below 100",
    "text's words, log above 100",
    "known words, log below 1,500",
    "usual known words, log above 1,500",
    "known words, log beside the others'",
    "candidates, log beside 5",
    *_SETTING,
)
_COHORTS = (
    "style: text with its cohort",
    "style: candidate with their cohort",
    "style: text with candidate's cohort",
)
_IN_A_CROWD = tuple(
    f"{part} in a crowd{by}"
    for part, amounts in IN_A_CROWD.items()
    for by in ("", *(f" × log {name}" for name in amounts))
)
# Much text of another kind makes all that is usual in the candidate's kind look like a habit.
_UNLIKE_OTHERS = _each(
    DOWN, "function words: candidate with nearest, less all", "largest writer's excess share"
)
_EXPRESSIONS = "pet expressions as typed", "pet expressions in words alone"
_PROFILES = "content words", "function words", "marks", "style"

TERMS = {
    SCALE: _each(
        ANY,
        "text's words, log below 100",
        "text's words, log above 100",
        "account's posts, log",
        "usual known words, log above 1,500",
        "candidates, log beside 5",
        "kind: text's distance from candidate",
        *_SETTING,
    )
    | _each(DOWN, "function words: candidate with self, squared", "machine prose")
    | _each(DOWN, "style: candidate with nearest, squared"),
    STRANGER: _each(UP, *_families("habits", *_ALL), *_families("verifier", *_ALL), "style")
    | _each(ANY, *_families("habits", "repeats", "sole user"))
    | _rivals("verifier", "style")
    | _each(ANY, "verifier × log writers", "style × log writers", *_IN_A_CROWD, *_COHORTS)
    | _CASE
    | _each(DOWN, "kind: text's distance from candidate", "content words: text with candidate")
    | _each(DOWN, "function words: text with candidate", "style: text with nearest of all, squared")
    | _each(UP, "marks: text with candidate", f"{_EXPRESSIONS[0]}: log density")
    | _each(DOWN, "largest writer's excess share"),
    # Its scores are all bounded, since a peculiar kind of writing can give any habit score.
    SAME_KIND: _each(UP, "habits, saturating", "habits × log candidates", "style")
    | _UNLIKE_OTHERS
    | _each(DOWN, "habits × candidate's distance in kind", "habits × content words with self")
    | _each(ANY, *_COHORTS)
    | _CASE
    | _each(
        DOWN,
        "no other writer",
        "usual length, log beside the others'",
        "kind: candidate's distance from nearest",
        "kind: text nearer candidate than nearest",
        "function words: text with candidate or nearest, squared",
        "content words: candidate with nearest, with no background",
        *(f"{name}: candidate with self" for name in _PROFILES),
        *(f"{name}: candidate's shortfall" for name in _PROFILES),
    )
    | _each(
        UP,
        "kind: candidate's share in one kind",
        "content words: candidate with nearest",
        "content words: text with nearest",
        "style: candidate with nearest",
    ),
    SAME_SUBJECT: _alone("masked")
    | _each(DOWN, "content words: candidate with self", "content words: candidate's shortfall")
    | _each(UP, "content words: candidate with nearest"),
    SAME_TYPING: _alone("words"),
    IMITATOR: _each(UP, *_families("habits", *_ALL[1:]), "verifier", "style")
    | _each(UP, "habits × log candidates")
    | _UNLIKE_OTHERS
    | _rivals("style")
    | _each(DOWN, "habits: the 4 weightiest", "habits: the 12 weightiest", _COHORTS[0])
    | _CASE
    | _each(DOWN, "style: candidate with self")
    | _each(UP, *(f"{name}: log density" for name in _EXPRESSIONS))
    | _each(DOWN, *(f"{name}: log excess" for name in _EXPRESSIONS))
    | _each(DOWN, *(f"{name}: log beside those used once" for name in _EXPRESSIONS)),
    UNRECOGNISABLE: _each(ANY, "constant", "text's words, log below 100", *_SETTING[1:])
    | _each(UP, "kind: text's distance from candidate", "machine prose")
    | _each(UP, "function words: candidate with self", "style: candidate with self")
    | _each(UP, "style: usual writer with nearest")
    | _each(DOWN, "function words: text with nearest", "style: text with nearest"),
}

SCALED = {
    name
    for terms in TERMS.values()
    for name in terms
    if name.startswith(("habits", "verifier", "style,", "style ×"))
    or name in ("style", *_COHORTS, *_IN_A_CROWD)
}

ISOLATION = (
    "constant",
    *_SETTING[:3],
    "no other writer",
    "known words, log below 1,500",
    "kind: candidate's distance from nearest",
    *(f"{name}: candidate with nearest" for name in _PROFILES),
    *(f"{name}: candidate's shortfall" for name in _PROFILES),
    "content words: candidate with self",
)
OTHER_KIND = (
    "constant",
    "no background",
    "text's words, log below 100",
    "text's words, log above 100",
    "kind: text's distance from candidate",
    *(f"{name}: text with candidate" for name in _PROFILES[:3]),
    *(f"{name}: text with nearest" for name in _PROFILES),
    *(f"{name}: usual writer with nearest" for name in _PROFILES),
    *(f"{name}: candidate with self" for name in _PROFILES),
    "style: text with candidate's cohort",
)
ON_SUBJECT = "constant", "habits: masked", "habits: words"
