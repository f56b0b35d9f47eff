"""The publications that a report cites."""

from dataclasses import dataclass

from analysis.record import Analysis


@dataclass(frozen=True, slots=True)
class Reference:
    """A publication. `short` is its authors, as a sentence of the report names them."""

    short: str
    year: int
    entry: str

    @property
    def in_text(self) -> str:
        return f"{self.short} ({self.year})"


BRUMMER = Reference(
    "Brümmer and du Preez",
    2006,
    "Brümmer, N. and du Preez, J. (2006). Application-independent evaluation of speaker detection."
    " Computer Speech and Language 20(2–3), 230–275.",
)
GRANT = Reference("Grant", 2013, "Grant, T. (2013). TXT 4N6. Journal of Law and Policy.")
MARQUIS = Reference(
    "Marquis and others",
    2016,
    "Marquis, R., Biedermann, A., Cadola, L., Champod, C., Gueissaz, L., Massonnet, G., Mazzella,"
    " W. D., Taroni, F. and Hicks, T. (2016). Discussion on how to implement a verbal scale in a"
    " forensic laboratory: benefits, pitfalls and suggestions to avoid misunderstandings. Science &"
    " Justice 56(5), 364–370.",
)
MORRISON = Reference(
    "Morrison",
    2013,
    "Morrison, G. S. (2013). Tutorial on logistic-regression calibration and fusion: converting a"
    " score to a likelihood ratio. Australian Journal of Forensic Sciences 45(2), 173–197.",
)
STAMATATOS = Reference(
    "Stamatatos",
    2009,
    "Stamatatos, E. (2009). A survey of modern authorship attribution methods. Journal of the"
    " American Society for Information Science and Technology 60(3), 538–556.",
)
VERGEER = Reference(
    "Vergeer and others",
    2016,
    "Vergeer, P., van Es, A., de Jongh, A., Alberink, I. and Stoel, R. (2016). Numerical likelihood"
    " ratios outputted by LR systems are often based on extrapolation: when to stop extrapolating?"
    " Science & Justice 56(6), 482–491.",
)
_OF_METHODS = (
    GRANT,
    Reference(
        "Grieve and others",
        2019,
        "Grieve, J., Clarke, I., Chiang, E., Gideon, H., Heini, A., Nini, A. and Waibel, E. (2019)."
        " Attributing the Bixby Letter using n-gram tracing. Digital Scholarship in the Humanities"
        " 34(3), 493–512.",
    ),
    Reference(
        "Koppel and Winter",
        2014,
        "Koppel, M. and Winter, Y. (2014). Determining if two documents are written by the same"
        " author. Journal of the Association for Information Science and Technology 65(1),"
        " 178–187.",
    ),
    Reference(
        "Nini and others",
        2026,
        "Nini, A., Halvani, O., Graner, L., Titze, S., Gherardi, V. and Ishihara, S. (2026)."
        " Grammar as a behavioral biometric: using cognitively motivated grammar models for"
        " authorship verification. Humanities and Social Sciences Communications. Preprint:"
        " arXiv:2403.08462.",
    ),
    Reference(
        "Smith and Aldridge",
        2011,
        "Smith, P. W. H. and Aldridge, W. (2011). Improving authorship attribution: optimizing"
        " Burrows’ Delta method. Journal of Quantitative Linguistics 18(1), 63–88.",
    ),
)


def cited(reported: Analysis, *opinions: Analysis, habits: bool = False) -> list[str]:
    """The entries for what a report of these analyses cites, in alphabetical order."""
    found = [MARQUIS, VERGEER, *[GRANT] * habits]
    found += [MORRISON, STAMATATOS] if reported.method == "default" else []
    found += [BRUMMER] if reported.validation else []
    described = " ".join(analysis.description for analysis in (reported, *opinions))
    found += [reference for reference in _OF_METHODS if reference.short in described]
    return sorted({reference.entry for reference in found})
