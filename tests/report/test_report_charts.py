import io

import pytest
from matplotlib.colors import to_hex
from matplotlib.figure import Figure

from analysis.record import Candidate
from forensics_app.report import charts


@pytest.mark.filterwarnings("error")  # matplotlib warns of each missing glyph
@pytest.mark.parametrize("palette", [charts.LIGHT, charts.DARK])
def test_the_ranking_draws_each_ratio_and_any_name(palette):
    names = [r"$\frac{$", "王小明 😀", "مرحبا नमस्ते"]
    candidates = [Candidate(n, 0, lr) for n, lr in zip(names, (2.4, -1.0, None), strict=True)]
    figure = Figure()
    axes = figure.add_subplot()
    charts.draw_ranking(axes, candidates, palette, threshold=1.5)
    figure.savefig(io.BytesIO(), format="png")
    bars = [(bar.get_width(), to_hex(bar.get_facecolor())) for [bar] in axes.containers]
    assert bars == [(2.4, palette.supporting), (-1.0, palette.against)]
    assert [label.get_text() for label in axes.get_yticklabels()] == names
    assert "no ratio" in [text.get_text() for text in axes.texts]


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
