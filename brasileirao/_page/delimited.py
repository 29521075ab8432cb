"""Read delimited text: CSV, TSV, and lines divided by semicolons or by pipes, as in Markdown."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator

#: A comma comes last, since the cells between the others may hold one, as in "61,4".
_DELIMITERS = "|\t;,"
#: A sentence may have one. With two, a line has three cells.
_MIN_DELIMITERS = 2
#: The header is among this many lines, under any titles and notes.
_FIRST_LINES = 20
#: A line that fills no more cells than this is a title.
_TITLE_CELLS = 2
#: A whole cell in quotes. The length keeps a stray quote from joining far lines.
_QUOTED_CELL = re.compile(r"""(?<![^,;\t\n])"(?:[^"]|""){1,200}"(?![^,;\t\r\n])""")


def delimiter_of(line: str) -> str | None:
    """Give the character that divides a line into cells, if any does.

    >>> delimiter_of("Bahia;44;38,6;1,2"), delimiter_of("Bahia, o campeão")
    (';', None)
    """
    for delimiter in _DELIMITERS:
        if line.count(delimiter) >= _MIN_DELIMITERS:
            return delimiter
    return None


def with_cells_unwrapped(text: str) -> str:
    r"""Put each row of a delimited text on one line. A spreadsheet saves a line break in a cell inside quotes.

    >>> with_cells_unwrapped('Time;"Gols\npró"\nBahia;44')
    'Time;"Gols pró"\nBahia;44'
    """
    return _QUOTED_CELL.sub(lambda cell: " ".join(cell[0].splitlines()), text)


class DelimitedTextError(ValueError):
    """The quotes of a line do not pair off, or a cell is absurdly long. The message gives the line."""


def numbered_rows(text: str, delimiter: str, strict: bool = False) -> Iterator[tuple[int, list[str]]]:
    r"""Give each row's cells, after the number of its last line. With ``strict``, a stray quote is an error.

    >>> list(numbered_rows('Time; P\r\n"Bahia; BA"; 44', ";"))
    [(1, ['Time', 'P']), (2, ['Bahia; BA', '44'])]
    """
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True, strict=strict)
    try:
        for cells in reader:
            yield reader.line_num, [cell.strip() for cell in cells]
    except csv.Error as error:
        raise DelimitedTextError(f"line {reader.line_num}: not valid CSV: {error}") from None


def delimited_rows(text: str, delimiter: str) -> list[list[str]]:
    """Give the cells of each line that has any. A text that cannot be divided has no rows.

    >>> delimited_rows('1,"Bahia, BA",44', ",")
    [['1', 'Bahia, BA', '44']]
    >>> delimited_rows("| 1 | Bahia | 44 |", "|")
    [['1', 'Bahia', '44']]
    """
    lines = [line.strip(" ") for line in text.splitlines()]
    if delimiter == "|":
        lines = [line.removeprefix("|").removesuffix("|") for line in lines]
    try:
        return [cells for _, cells in numbered_rows("\n".join(lines), delimiter) if cells]
    except DelimitedTextError:
        return []


def sheet_rows(text: str) -> list[list[str]]:
    r"""Give the rows of a delimited file, from its header on.

    >>> sheet_rows("Série A;;\nhome;away;score\nBahia;Sport;2-1")
    [['home', 'away', 'score'], ['Bahia', 'Sport', '2-1']]
    """
    delimiters = Counter(filter(None, map(delimiter_of, text.lstrip().splitlines()[:_FIRST_LINES])))
    if not delimiters:
        return []
    [(delimiter, _)] = delimiters.most_common(1)
    return _from_header(delimited_rows(with_cells_unwrapped(text), delimiter))


def _from_header(rows: list[list[str]]) -> list[list[str]]:
    """Drop the titles and notes above the header. They fill a cell or two, or are far narrower than the rows."""
    width = max(map(len, rows[:_FIRST_LINES]), default=0)
    for index, row in enumerate(rows):
        if sum(map(bool, row)) > _TITLE_CELLS and len(row) * 2 > width:
            return rows[index:]
    return []
