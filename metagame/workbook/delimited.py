"""CSV and TSV files as grids."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from django.utils.translation import gettext as _

from metagame.workbook import charsets
from metagame.workbook.grids import (
    HEADER_DEPTH,
    LAST_COLUMN,
    LAST_ROW,
    Budget,
    Grid,
    IsHeader,
    Line,
    too_many_cells,
    too_many_rows,
)

DELIMITERS = ",;\t|"
LONGEST_ROW = 2_000_000
SEP_LINE = re.compile(r'\ufeff?"?sep=([^\w\r\n"])"?[,;\t]*[\r\n]*', re.IGNORECASE)
BLANK = ("", "```", "```csv", "```tsv")
"""A table copied from a chat comes between such fences."""
END_OF_FILE = "\x1a"


def read(data: bytes, budget: Budget, is_header: IsHeader) -> Grid:
    grid = Grid()
    encoding, sure = charsets.detect(data)
    if not sure:
        message = _("The file was read as %(encoding)s. If its names look wrong, save it as CSV UTF-8.")
        grid.warnings.append(message % {"encoding": encoding})
    delimiter = max(DELIMITERS, key=lambda mark: _fit(_rows(data, encoding, mark), is_header))
    for number, cells in _rows(data, encoding, delimiter):
        if cells is None:
            budget.spend(rows=1)
            grid.errors.append((number, _broken_row()))
        elif len(cells) > LAST_COLUMN:
            raise too_many_cells()
        else:
            budget.keep(grid, Line(number, {at: text for at, text in enumerate(cells, 1) if text.strip()}))
    return grid


def _broken_row() -> str:
    return _(
        'A cell here begins with a quotation mark (") and does not end with one, or is far too long. '
        "Put the whole cell in quotation marks, and double those inside it."
    )


def _fit(rows: Iterator[tuple[int, list[str] | None]], is_header: IsHeader) -> tuple[int, int]:
    """How well a delimiter does: by the headers that it reveals, and then by the cells beside them."""
    top = (cells[:LAST_COLUMN] for _number, cells in islice(rows, HEADER_DEPTH) if cells)
    fits = ((sum(map(is_header, cells)), len(cells)) for cells in top)
    return max(fits, default=(0, LAST_COLUMN))  # A file of nothing but this delimiter is an empty sheet.


def _rows(data: bytes, encoding: str, delimiter: str) -> Iterator[tuple[int, list[str] | None]]:
    """Each row that is not empty, with its number. A row with broken quoting has None for its cells."""
    text = io.TextIOWrapper(io.BytesIO(data), encoding, newline="")
    # Excel obeys this line and does not show it, so it has no number.
    if declared := SEP_LINE.fullmatch(text.readline(100)):
        delimiter = declared[1]
    else:
        text.seek(0)
    feed = _Feed(text)
    reader = csv.reader(feed, delimiter=delimiter, skipinitialspace=delimiter != " ", strict=True)
    for number in range(1, LAST_ROW + 2):
        feed.start_row()
        try:
            cells: list[str] | None = next(reader)
        except StopIteration:
            return
        except csv.Error:
            cells = _without_padding("".join(feed.row), delimiter)
        if cells is None or "".join(cells).strip() not in BLANK:
            yield number, cells
    raise too_many_rows()


def _without_padding(row: str, delimiter: str) -> list[str] | None:
    """A second try at a row, in case its only fault is a space after a closing quotation mark."""
    trimmed = re.sub(f'" +(?={re.escape(delimiter)}|[\r\n]*$)', '"', row)
    try:
        return next(csv.reader([trimmed], delimiter=delimiter, skipinitialspace=True, strict=True))
    except (csv.Error, ValueError):
        return None


class _Feed:
    """Hands lines to `csv`, remembering those of the row in hand and refusing an endless one."""

    def __init__(self, text: io.TextIOWrapper) -> None:
        self.text = text
        self.start_row()

    def start_row(self) -> None:
        self.row: list[str] = []
        self.length = 0

    def __iter__(self) -> Iterator[str]:
        while line := self.text.readline(LONGEST_ROW + 1):
            self.length += len(line)
            if self.length > LONGEST_ROW:
                raise too_many_cells()
            self.row.append(line.lstrip("\ufeff").rstrip(END_OF_FILE))
            yield self.row[-1]
