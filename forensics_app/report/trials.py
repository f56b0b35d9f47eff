"""The outcomes of trials with known answers, for the report and the evaluation alike."""

from analysis.record import Rate, Validation
from forensics_app.report import blocks, plots, wording
from forensics_app.report.blocks import Block, Cell

HEADINGS = (
    *("Writer\nranks first", "Writer\nnamed", "Error: another\nnamed"),
    *("Error: “none\nof them”", "Error: named\nfor an outsider", "Cllr"),
)


def false_naming(trials: Validation) -> Rate | None:
    """The worse of the two rates at which an innocent candidate was named."""
    tried = (rate for rate in (trials.wrong_named, trials.outsider_named) if rate and rate.trials)
    return max(tried, key=lambda rate: rate.share, default=None)


def table(*lengths: Validation) -> Block:
    """A row for each length of text, with every rate's 95% interval and counts."""
    columns: list[blocks.Column] = [(heading, 1, "right") for heading in HEADINGS]
    rows: list[list[Cell]] = [
        [
            f"{v.words:,}",
            *map(_cell, (v.ranked_first, v.named, v.wrong_named, v.false_none, v.outsider_named)),
            [("strong", f"{v.cllr:.2f}"), ("quiet", f"\n{v.cllr_low:.2f} to {v.cllr_high:.2f}")],
        ]
        for v in lengths
    ]
    return blocks.table([("Words", 0, "right"), *columns], rows)


def figure(trials: Validation, candidates: int) -> Block:
    """The Tippett plot, and beside it the rank curve where there is anyone to rank."""
    if candidates < 2:
        return blocks.figure([plots.tippett(trials)], "Tippett plot")
    both = plots.tippett(trials), plots.rank_curve(trials, candidates)
    return blocks.figure(both, "Tippett plot and rank curve")


def _cell(rate: Rate | None) -> Cell:
    if rate is None or not rate.trials:
        return "not tried"
    return [
        ("strong", wording.percent(rate.share)),
        ("quiet", f"\n{wording.interval(rate)}\n{rate.hits:,} of {rate.trials:,}"),
    ]
