"""A sheet as rows of text, whatever file it came from, and the limits on a workbook's size."""

from collections.abc import Callable
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

MEGABYTE = 1024 * 1024
MOST_BYTES = 20 * MEGABYTE
MOST_UNPACKED = 200 * MEGABYTE
MOST_ROWS = 100_000
MOST_CELLS = 50 * MOST_ROWS
MOST_SHEETS = 1000
LAST_ROW = 1_048_576
LAST_COLUMN = 16_384
"""No spreadsheet has a row or a column after these."""
HEADER_DEPTH = 50
"""How many rows that are not empty are searched for the header."""
ERROR_VALUES = frozenset(
    {"#NULL!", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#N/A", "#SPILL!", "#CALC!", "#ERROR!"}
    | {"#ПУСТО!", "#ДЕЛ/0!", "#ЗНАЧ!", "#ССЫЛКА!", "#ИМЯ?", "#ЧИСЛО!", "#Н/Д", "#ПЕРЕНОС!", "#ВЫЧИСЛ!"}
)
"""What a failed formula leaves in its cell, in a CSV file too."""


class Unreadable(Exception):
    """A file or a sheet cannot be read. Its text says what to do."""


class TooLarge(Exception):
    """The workbook is past a limit, so reading stops."""


class Uncalculated(str):
    """Stands in a cell whose formula was saved without its result."""


@dataclass
class Line:
    number: int
    cells: dict[int, str]
    """Only those that are not empty, by column, counting from 1."""


@dataclass
class Grid:
    lines: list[Line] = field(default_factory=list)
    """Only those that are not empty."""
    errors: list[tuple[int, str]] = field(default_factory=list)
    """The number of each row that could not be split into cells, and the cause."""
    warnings: list[str] = field(default_factory=list)


IsHeader = Callable[[str], bool]


@dataclass(frozen=True)
class Source:
    """A sheet that is yet to be read, so that notes and unknown sheets cost nothing."""

    title: str
    names: tuple[str, ...]
    """What the sheet may be called, the most literal reading of its title first."""
    read: Callable[[IsHeader], Grid]
    """Takes a test for the sheet's headers, by which a text file's delimiter is found."""


@dataclass
class Budget:
    """What one workbook has used of its limits."""

    unpacked: int = 0
    rows: int = 0
    cells: int = 0

    def unpack(self, size: int) -> None:
        self.unpacked += size
        if self.unpacked > MOST_UNPACKED:
            message = _("The workbook unpacks to more than %(most)s MB. Remove what the game does not need.")
            raise TooLarge(message % {"most": MOST_UNPACKED // MEGABYTE})

    def keep(self, grid: Grid, line: Line) -> None:
        if line.cells:
            self.spend(rows=1 if grid.lines else 0, cells=len(line.cells))  # A header is free.
            grid.lines.append(line)

    def spend(self, rows: int = 0, cells: int = 0) -> None:
        self.rows += rows
        self.cells += cells
        if self.rows > MOST_ROWS:
            raise too_many_rows()
        if self.cells > MOST_CELLS:
            raise too_many_cells()


def too_many_rows() -> TooLarge:
    message = _("The workbook has more than %(most)s rows. Remove those that the game does not need.")
    return TooLarge(message % {"most": MOST_ROWS})


def too_many_cells() -> TooLarge:
    return TooLarge(_("The workbook has too many cells. Remove the columns that the game does not need."))
