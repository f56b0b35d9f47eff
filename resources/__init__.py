"""Files that ship with Penmark. As a package, they are found from a checkout, wheel or bundle."""

from pathlib import Path

FOLDER = Path(__file__).resolve().parent
