"""Cuts Inter down to what the page draws itself. The browser sets any other letter."""

from __future__ import annotations

import io
from pathlib import Path

from fontTools import subset as subsetting  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]
from fontTools.varLib.instancer import instantiateVariableFont  # type: ignore[import-untyped]

LATIN = [*range(0x20, 0x7F), *range(0xA0, 0x100)]
CYRILLIC = [*range(0x400, 0x460), 0x490, 0x491]
EM_SPACE = 0x2003
# What egui lays out in place of a letter that it lacks.
STAND_IN = 0x25FB


def subset(file: Path, words: str) -> bytes:
    """With the letters of `words` and their capitals, at the weights of src/app/theme/fonts.rs."""
    font = TTFont(file, recalcTimestamp=False)
    subsetter = subsetting.Subsetter(subsetting.Options(hinting=False, name_IDs=["*"]))
    subsetter.populate(unicodes=[*LATIN, *CYRILLIC, EM_SPACE], text=words + words.upper())
    subsetter.subset(font)
    font = instantiateVariableFont(font, {"opsz": None, "wght": (400, 720)})
    # A blank as wide as a Chinese character leaves the browser room enough.
    for table in font["cmap"].tables:
        table.cmap[STAND_IN] = table.cmap[EM_SPACE]
    written = io.BytesIO()
    font.save(written)
    return written.getvalue()
