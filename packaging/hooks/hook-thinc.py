"""spaCy's neural networks, without their tests."""

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

hiddenimports = [
    module
    for package in ("thinc", "blis")
    for module in collect_submodules(package, lambda name: ".tests" not in name)
]
datas = collect_data_files("thinc", includes=["backends/*.cu"])  # read on import, GPU or not
