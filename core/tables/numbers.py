"""Numbers as people write them: 7.5, 7,5, 1.250.000, 1 250,5, 12%, $40, 60 kg."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import pandas as pd

from ..engine.arrays import Bools, Floats

TWO_WAYS = r"[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}"  # 1.250: one and a quarter, or more than a thousand?
UNIT = "[%$€£¥₫đ]|VN[DĐ]|vn[dđ]|USD|kg|[ckm]m|°[CF]|giờ|tuổi"
INFINITY = "[-+]?(?:inf|infinity|∞)"


@dataclass(frozen=True, eq=False)
class Numbers:
    """Some cells read with each decimal mark. NaN stands where a cell is no number with that mark."""

    point: Floats
    comma: Floats
    units: tuple[str, ...] = ()

    @property
    def found(self) -> Bools:
        """Which cells are numbers."""
        return np.asarray(~np.isnan(self.point) | ~np.isnan(self.comma))

    @property
    def doubtful(self) -> Bools:
        """Which cells have two different readings."""
        return np.asarray(~np.isnan(self.point) & ~np.isnan(self.comma) & (self.point != self.comma))

    @property
    def marks(self) -> frozenset[str]:
        """The decimal marks that some cell cannot be read without."""
        needed = {".": np.isnan(self.comma) & self.found, ",": np.isnan(self.point) & self.found}
        return frozenset(mark for mark, cells in needed.items() if cells.any())

    def values(self, mark: str) -> Floats:
        """`mark` settles the doubtful cells only, so 7.5 is never 75."""
        first, second = (self.comma, self.point) if mark == "," else (self.point, self.comma)
        return np.where(np.isnan(first), second, first)


def read_numbers(cells: pd.Series) -> Numbers:
    """Both readings of tidy cells. A percentage is its share of 1, as in a spreadsheet."""
    odd = cells.str.contains("[^-0-9.,]") & cells.str.contains("(?i)[0-9０-９∞]|inf")
    if not odd.any():
        return Numbers(_read(cells, ".", ","), _read(cells, ",", "."))
    plain = cells[odd].str.normalize("NFKC").str.replace("[−–]", "-", regex=True).str.removeprefix("'")
    bare = plain.str.replace(f"^([-+]?)(?:{UNIT}) ?", r"\1", regex=True)
    bare = bare.str.replace(f" ?(?:{UNIT})$", "", regex=True)
    digits = cells.mask(odd, bare.str.replace(r"^\(([0-9][0-9.,]*\.[0-9]{2})\)$", r"-\1", regex=True))
    point, comma = _read(digits, ".", ","), _read(digits, ",", ".")

    infinite = digits.str.fullmatch(INFINITY, case=False).to_numpy(bool)
    point[infinite] = comma[infinite] = np.inf
    with_unit = plain[(plain != bare) & Numbers(point, comma).found[odd.to_numpy(bool)]]
    units = tuple(unit for unit in with_unit.str.replace("[-+0-9.,' ]", "", regex=True).unique())
    scale = np.where(cells.str.contains("%", regex=False), 100, 1)
    return Numbers(point / scale, comma / scale, units)


def _read(cells: pd.Series, decimal: str, thousands: str) -> Floats:
    grouping = f"[{thousands} '’]"
    whole = f"(?:[0-9]+|[1-9][0-9]{{0,2}}(?:{grouping}[0-9]{{3}})+)"
    pattern = f"[-+]?(?:{whole}(?:[{decimal}][0-9]*)?|[{decimal}][0-9]+)(?:[eE][-+]?[0-9]+)?"
    fits = cells.str.fullmatch(pattern).to_numpy(bool)
    digits = cells[fits].str.replace(grouping, "", regex=True).str.replace(",", ".", regex=False)
    values = np.full(len(cells), np.nan)
    values[fits] = np.array(digits.tolist(), dtype=float)
    return values


def number_label(value: float) -> str:
    """A number as the name of a category: 1.0 is `1`."""
    return repr(float(value) + 0.0).removesuffix(".0")
