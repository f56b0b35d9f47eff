"""Only the dictionary that textstat uses. The other languages' come under many licences."""

from PyInstaller.utils.hooks import collect_data_files

datas = collect_data_files("pyphen", includes=["dictionaries/*en_US*"])
