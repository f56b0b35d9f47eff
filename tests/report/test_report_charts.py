import pytest
from matplotlib.figure import Figure

from analysis.record import Candidate
from forensics_app.report import charts, ranking


def test_the_ranking_draws_each_ratio_and_picks_out_only_the_named():
    ratios = {"Pat": 2.4, "Lee": 0.5, "Sam": -1.0, "Kim": None}
    candidates = [Candidate(name, 0, ratio) for name, ratio in ratios.items()]
    block = ranking.block(candidates, "Pat", 1.5, str, None)
    bars = [(row["length"], row["named"]) for row in block["rows"]]
    assert bars == [(2.4, True), (0.5, False), (-1.0, False), (None, False)]
    assert block["rows"][3]["support"] == "no ratio"
    assert block["bands"][1:] == [(1, 2, "moderate"), (2, 3, "moderately strong")]


def test_the_validation_plots_draw_the_record(dossier):
    [validation] = dossier.analysis.validation
    tippett, ranks = Figure().subplots(1, 2)
    charts.draw_tippett(tippett, validation, charts.LIGHT)
    charts.draw_rank_curve(ranks, validation, charts.LIGHT, candidates=4)
    writers, others = tippett.lines[:2]
    drawn = zip(writers.get_xdata(), writers.get_ydata(), others.get_ydata(), strict=True)
    assert tuple(drawn) == validation.tippett
    assert writers.get_linestyle() != others.get_linestyle()
    assert [tuple(line.get_ydata()) for line in ranks.lines] == [
        validation.rank_curve,
        (0.25, 0.5, 0.75),
    ]


def test_the_pdf_draws_every_point_of_the_same_plots(dossier, report):
    [validation] = dossier.analysis.validation
    page = next(n for n, text in enumerate(report.pages()) if "Trials reaching it" in text)
    lines, points = [], []
    for values, operator in report.reader.pages[page].get_contents().operations:
        if operator in (b"m", b"l"):
            points.append(tuple(map(float, values)))
        elif operator in (b"S", b"f", b"B", b"n"):
            lines, points = [*lines, points], []
    writers, others = (line for line in lines if len(line) == len(validation.tippett))
    height = writers[-1][1] / (1 - validation.tippett[-1][1])
    drawn = [(1 - a[1] / height, 1 - b[1] / height) for a, b in zip(writers, others, strict=True)]
    assert drawn == [pytest.approx(point[1:], abs=1e-3) for point in validation.tippett]
