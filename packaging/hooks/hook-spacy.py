"""spaCy without its tests or other languages. PyInstaller cannot see its compiled imports."""

import re

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

_PACKAGES = ("spacy", "spacy_legacy", "spacy_loggers", "srsly", "preshed", "cymem", "murmurhash")
_UNUSED = re.compile(r"\.tests\b|^spacy\.lang\.(?!en\b|xx\b)[a-z]{2,3}\b")

hiddenimports = [
    module
    for package in _PACKAGES
    for module in collect_submodules(package, lambda name: not _UNUSED.search(name))
]
datas = collect_data_files("spacy", includes=["*.cfg", "cli/templates"])
