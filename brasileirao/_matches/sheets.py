"""Give a delimited file of games the form in which it can be read: records, arrays or a printed table."""

from html import escape

from brasileirao._page.delimited import sheet_rows
from brasileirao._page.page import Page
from brasileirao._text import has_letter


def sheet_data(page: Page) -> object:
    """Give a delimited file's rows as records under its titles or, if it has no titles, as arrays."""
    rows = _rows_of(page)
    if len(rows) < 2 or _is_game(rows[0], rows[1]):
        return rows
    titles, *body = rows
    return [{title: cell for title, cell in zip(titles, row, strict=False) if title} for row in body]


def sheet_as_table(page: Page) -> Page | None:
    """Give a delimited file as a page with one table, if some titles are blank or the same.

    Under "Mandante;Gols;Gols;Visitante", only a column's place tells whose goals it has.
    """
    rows = _rows_of(page)
    if not rows or len(set(rows[0]) - {""}) == len(rows[0]):
        return None
    markup = ["<table>"]
    for row in rows:
        markup += ["<tr>", *(f"<td>{escape(cell)}" for cell in row)]
    return Page("".join(markup), page.url)


def _rows_of(page: Page) -> list[list[str]]:
    if page.is_markup or page.is_script:
        return []
    return sheet_rows(page.text)


def _is_game(first: list[str], second: list[str]) -> bool:
    """Tell a first game from a header: it has two counts, and no word over a count.

    >>> _is_game(["Bahia", "2", "1"], ["Remo", "0", "0"]), _is_game(["Gols", "1", "2"], ["3", "1.8", "4.2"])
    (True, False)
    """
    has_title = any(has_letter(upper) and lower.isdecimal() for upper, lower in zip(first, second, strict=False))
    return sum(map(str.isdecimal, first)) > 1 and not has_title
