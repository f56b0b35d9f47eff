"""The way from the scores and conditions to the first-ranked candidate's ratio."""

from PySide6.QtWidgets import QWidget

from analysis.record import Analysis, Result
from forensics_app.gui.widgets import dialogs, plain
from forensics_app.gui.widgets.table import Cell, Column, Table
from forensics_app.report import workings
from forensics_app.report.workings import Step


class WorkingsPane(QWidget):
    """The steps of the calibration formula, beside the scores and conditions put into it."""

    def __init__(self) -> None:
        super().__init__()
        self._description = ""
        steps: list[Column[Step]] = [
            Column("Step", lambda step: _cell(step, step.title)),
            Column("log10", lambda step: _cell(step, step.log10), 8, True),
            Column("Reported", lambda step: _cell(step, step.reported), 8, True),
        ]
        values: list[Column[tuple[str, float]]] = [
            Column("Score or condition", lambda row: row[0]),
            Column("Value", lambda row: workings.figure(row[1]), 9, True),
        ]
        self.steps, self.values = Table("Steps", steps), Table("Scores and conditions", values)
        self.title, self.key = (
            plain.label(role="strong", wrap=True),
            plain.label(workings.KEY, "quiet", True),
        )
        self.formula = plain.button("How is it worked out?", self._describe, "link")
        head = plain.row(self.title, self.formula, grow=self.title)
        self._starred = plain.label("Scores are marked *. The others are conditions.", "quiet")
        right = plain.panel(plain.column(self.values, self._starred, grow=self.values, gap=3))
        left = plain.panel(plain.column(head, self.steps, self.key, grow=self.steps, gap=3))
        self.setLayout(plain.column(plain.split((left, 60), (right, 40))))

    def show_result(self, analysis: Analysis, result: Result) -> None:
        formula, own = analysis.formula, result.workings
        self.formula.setVisible(bool(formula and own))
        self._starred.setVisible(bool(own and formula and "*" in "".join(formula.inputs)))
        self.steps.empty.setText(workings.why_none(analysis))
        if formula and own:
            self._description = formula.description
            self.title.setText(workings.whose(result, own))
            self.steps.set_rows(workings.steps(formula, own), None)
            self.values.set_rows(list(zip(formula.inputs, own.values, strict=False)), None)
        else:
            self.title.setText("")
            self.steps.set_rows([])
            self.values.set_rows([])

    def _describe(self) -> None:
        where = "The weights are in the report’s appendix, and in the JSON export."
        dialogs.tell(self, "How the ratio is worked out", f"{self._description}\n\n{where}")


def _cell(step: Step, text: str) -> Cell:
    return Cell(text, bold=True) if step.reported else Cell(text, "quiet")
