"""The background model, and how it is written to and read from its file."""

from dataclasses import asdict, dataclass, fields
from functools import cache, cached_property
from io import BytesIO
from pathlib import Path
from threading import Lock
from zipfile import BadZipFile

import numpy as np

from analysis.arrays import Floats, Keys
from analysis.background.file import SETTING, arrays_in, path_in_use
from analysis.background.frequencies import Frequencies, listing
from analysis.background.kinds import Kinds
from analysis.background.network import Network
from analysis.background.style_map import StyleMap
from analysis.errors import PenmarkError, Remedy
from analysis.features.quantised import Quantised
from analysis.features.tables import unit

_NETWORKS = ("network", "network_alone")
_LOADING = Lock()


@dataclass(frozen=True)
class Background:
    """What is known of a population of other writers, apart from any case."""

    language: str
    writers: int
    common: Keys
    frequencies: Frequencies
    network: Network
    network_alone: Network  # trained without the frequencies, for cases in other languages
    style_map: StyleMap
    kinds: Kinds
    cohort: Floats  # writers × dimensions: their places in the style space
    digest: str = ""  # of the file

    @cached_property
    def unit_cohort(self) -> Floats:
        return unit(self.cohort)


def current() -> Background:
    """The shipped model, unless the lab has named its own."""
    with _LOADING:
        return load(path_in_use())


def to_bytes(background: Background) -> bytes:
    """The background as an .npz file. The large tables are rounded to a byte a value."""
    style = background.style_map
    arrays = {
        "language": np.array(background.language),
        "writers": np.array(background.writers),
        "common": background.common,
        "key_steps": np.diff(background.frequencies.keys, prepend=np.uint64(0)),
        "style_rows": background.frequencies.rows(style.keys).astype(np.int32),
        "style_idf": style.idf,
        "style_origin": style.origin,
        "kind_names": np.array(background.kinds.names),
        "kind_intercepts": background.kinds.intercepts,
    }
    for name, values, levels in (
        ("pooled", background.frequencies.pooled, 128),
        ("by_kind", background.frequencies.by_kind, 32),
        ("style", style.directions, 128),
        ("kinds", background.kinds.weights, 256),
        ("cohort", background.cohort, 256),
    ):
        table = Quantised.of(values, levels)
        arrays[name], arrays[f"{name}_scale"] = table.levels, table.scale
    for name in _NETWORKS:
        arrays |= {f"{name}.{k}": v for k, v in asdict(getattr(background, name)).items()}
    file = BytesIO()
    np.savez_compressed(file, allow_pickle=False, **arrays)
    return file.getvalue()


@cache
def load(path: Path) -> Background:
    """Read a file that `to_bytes` wrote. It holds no pickle."""
    try:
        arrays, digest = arrays_in(path)
        keys = np.cumsum(arrays["key_steps"])
        network, network_alone = (
            Network(*(arrays[f"{name}.{field.name}"] for field in fields(Network)))
            for name in _NETWORKS
        )
        pooled, by_kind, style, kinds, cohort = (
            Quantised(arrays[name], arrays[f"{name}_scale"])
            for name in ("pooled", "by_kind", "style", "kinds", "cohort")
        )
        return Background(
            str(arrays["language"]),
            int(arrays["writers"]),
            arrays["common"],
            listing(keys, pooled, by_kind),
            network,
            network_alone,
            StyleMap(
                keys[arrays["style_rows"]],
                arrays["style_idf"],
                style.by_row(),
                arrays["style_origin"],
            ),
            Kinds(tuple(arrays["kind_names"].tolist()), kinds[:], arrays["kind_intercepts"]),
            cohort[:],
            digest,
        )
    except (OSError, ValueError, KeyError, EOFError, TypeError, BadZipFile) as error:
        raise PenmarkError(
            f"{path} cannot be read as a background model of this release ({error}).",
            Remedy(
                f"Build one with `penmark models build`, or unset {SETTING} for the shipped one.",
                f"Unset {SETTING} to use the shipped one.",
            ),
        ) from error
