"""The finding in a plain sentence, with its reason and how often such findings are wrong."""

from PySide6.QtWidgets import QFrame

from analysis.record import Analysis, Result
from forensics_app.gui.session import Session
from forensics_app.gui.widgets import plain
from forensics_app.report import error_rates, wording


class FindingCard(QFrame):
    """The headline, reason and outside error rates of the selected text or account."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.headline = plain.label(role="heading", wrap=True)
        self.reason = plain.label(wrap=True)
        self.errors = plain.label(role="quiet", wrap=True)
        more = plain.button(
            "How often is it wrong?", lambda: session.view_wanted.emit("Validation"), "link"
        )
        layout = plain.column(
            self.headline, self.reason, plain.row(self.errors, more, grow=self.errors), gap=1
        )
        layout.setContentsMargins(12, 6, 8, 5)
        self.setLayout(layout)

    def show_result(self, analysis: Analysis, result: Result) -> None:
        plain.set_role(self, result.finding)
        self.headline.setText(wording.headline(result))
        self.reason.setText(result.reason)
        self.errors.setText(error_rates.for_result(analysis, result))
