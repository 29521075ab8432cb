"""Read delimited text: CSV, TSV, and lines divided by semicolons or by pipes, as in Markdown."""

import csv
import io

#: A comma comes last, since the cells between the others may hold one, as in "61,4".
_DELIMITERS = "|\t;,"
#: A sentence may have one. With two, a line has three cells.
_MIN_DELIMITERS = 2


def delimiter_of(line: str) -> str | None:
    """Give the character that divides a line into cells, if any does.

    >>> delimiter_of("Bahia;44;38,6;1,2"), delimiter_of("Bahia, o campeão")
    (';', None)
    """
    for delimiter in _DELIMITERS:
        if line.count(delimiter) >= _MIN_DELIMITERS:
            return delimiter
    return None


def delimited_rows(text: str, delimiter: str) -> list[list[str]]:
    """Give the cells of each line that has any. A text that the ``csv`` module refuses has no rows.

    >>> delimited_rows('1,"Bahia, BA",44', ",")
    [['1', 'Bahia, BA', '44']]
    >>> delimited_rows("| 1 | Bahia | 44 |", "|")
    [['1', 'Bahia', '44']]
    """
    lines = [line.strip(" \n") for line in io.StringIO(text, newline=None)]
    if delimiter == "|":
        lines = [line.removeprefix("|").removesuffix("|") for line in lines]
    try:
        rows = list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return []
    return [[cell.strip() for cell in row] for row in rows if row]


def delimited_records(text: str) -> list[dict[str, object]]:
    r"""Give the rows of a delimited file as records, with the titles of its first line for keys.

    >>> delimited_records("home;away;score\nBahia;Sport;2-1")
    [{'home': 'Bahia', 'away': 'Sport', 'score': '2-1'}]
    """
    delimiter = delimiter_of(text.lstrip().partition("\n")[0])
    rows = delimited_rows(text, delimiter) if delimiter else []
    return [{title: cell for title, cell in zip(rows[0], row, strict=False) if title} for row in rows[1:]]
