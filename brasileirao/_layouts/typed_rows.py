"""Read a typed line as the cells of a row, however they are set apart."""

import re
from collections import Counter

from brasileirao._layouts.cells import Cell, text_cell
from brasileirao._layouts.figures import read_figure
from brasileirao._layouts.grid import Row, count_figures
from brasileirao._page.delimited import delimited_rows, delimiter_of
from brasileirao._text import has_letter, tidy

#: A longer line is a paragraph.
_MAX_LINE = 400
#: Prose often has two numbers in a line, so a row has three, with its rank.
MIN_NUMBERS = 3
#: Lone letters, such as the last results in "v v e", are no name.
_NAME = re.compile(r"[^\W\d_]\S")
_DIGITS = re.compile(r"\d+")
#: "1.", "1º)", "1-", "1 - " and the like. A tie is "=3", "3=" or "T3", or a dash or a ditto mark in place of the rank.
_RANK = re.compile(
    r"""(?:[=#T]?(\d{1,3}(?:\.?[º°ª][.)]?|[.)=]|st\b|nd\b|rd\b|th\b|(?=\s|[-–][^\W\d])))|[-–="](?=\s))"""
    r"\s*(?:[-–](?:\s+|(?=[^\W\d])))?(?=\S)"
)
_PADDED_PAIR = re.compile(r"(?<=\d)(?:([-–:])\s+|\s+([-–:x])\s+|\s+(:))(?=\d)")
_DOT_LEADER = re.compile(r"\.{3,}|_{3,}")
_BRACKET_AFTER_FIGURE = re.compile(r"(?<=\d)(?=[(\[])")
_SPACED_DASH = re.compile(r" [-–—] (?![-–—] )")
#: "14 vitórias", and what stands between two such.
_COUNTED_THING = re.compile(r"\d [a-zà-ü]{3}")
_CLAUSE_BREAK = re.compile(r"[,;:()|]| [-–—] | e (?=\d)| (?=\d+ [a-zà-ü]{3})")
#: "PG: 18" or "9 j", and what stands between two such.
_LABELLED_FIGURE = re.compile(r"([^\W\d_]{1,12})[:= ] ?([-+]?\d{1,3})\.?|([-+]?\d{1,3}) ([^\W\d_]{1,12})\.?")
_LABELLED_BREAK = re.compile(r"[,;|•]| [-–—/] |-{3,}|\.{3,}| (?=[^\W\d_]{1,12}: ?[-+]?\d)")
#: The unit in "33pts | 17J | 9V", with the mark that follows it.
_GLUED_UNIT = re.compile(r"(?<=\d)(?:[A-Za-z]{1,3}| pts?)\b(?:\s?[|,;/•·])?")
_FIGURES_AFTER_WORD = re.compile("(?<=w)n+")
_FOUNDING_YEAR = re.compile(r"[09]\d|1[89]\d\d|20\d\d")
#: A message may start each row with a coloured ball or an arrow.
_LEADING_SYMBOLS = re.compile("^[■-➿⬀-⯿\ufe0f\U0001f000-\U0001faff ]+")
_MARKDOWN_LINK = re.compile(r"\[([^\[\]]{0,120})\]\([^()]{1,400}\)")
_MARKDOWN_IMAGE = re.compile(f"!{_MARKDOWN_LINK.pattern}")
#: Asterisks that follow a name or a figure are footnote marks.
_MARKDOWN_BOLD = re.compile(r"(?<![\w*])\*\*([^*\s][^*]{0,80})\*\*")
_DRAWN_BAR = re.compile("[│┃║]")
_WIDE_GAP = re.compile(r"\s{2,}")


class SpacedRow(list[Cell]):
    """A row whose cells were told apart by spaces alone: rank, name, figures and remark."""


def read_row(line: str) -> Row:
    """Give a line's cells, or none if it is no row. Of the ways to divide it, the one with most figures wins.

    >>> read_row("1-Bahia  38 20 7 11  [3 points deducted, see below, part 2, note 1]")[:6]
    [Cell('1'), Cell('Bahia'), Cell('38'), Cell('20'), Cell('7'), Cell('11')]
    >>> read_row("Bahia;38;20;7"), read_row("Bahia 2-1 Sport")
    ([Cell('Bahia'), Cell('38'), Cell('20'), Cell('7')], [])
    """
    line = _without_markdown(line.strip(" "))
    if len(line) > _MAX_LINE or len(_DIGITS.findall(line)) < MIN_NUMBERS:
        return []
    line = _LEADING_SYMBOLS.sub("", line)
    if len(_GLUED_UNIT.findall(line)) >= MIN_NUMBERS:
        line = _GLUED_UNIT.sub(" ", line)
    readings = [_between_dashes(line), _clauses(line), _delimited(line), _spaced(line), _labelled(line)]
    best = max(readings, key=_count_numbers)
    has_name = any(_NAME.search(cell.text) for cell in best if cell.words)
    return best if has_name and _count_numbers(best) >= MIN_NUMBERS else []


def read_titles(line: str, columns: int) -> Row:
    """Divide a header as a row is divided. Titles of several words are kept whole where wider gaps set them apart."""
    line = _without_markdown(line)
    cells = _between_dashes(line) or _delimited(line)
    if cells:
        return cells
    titles = _WIDE_GAP.split(line.strip())
    return list(map(text_cell, titles if len(titles) >= columns else line.split()))


def split_rank(text: str) -> tuple[str, str]:
    """Give the rank that a text starts with, if any, and the rest.

    >>> split_rank("1º) Bahia"), split_rank("T3-Sport"), split_rank("-  Remo"), split_rank("1860 München")
    (('1º)', 'Bahia'), ('3', 'Sport'), ('', 'Remo'), ('', '1860 München'))
    """
    found = _RANK.match(text)
    if found is None:
        return "", text
    return found[1] or "", text[found.end() :]


def _without_markdown(line: str) -> str:
    """Give the text that Markdown's images, links and bold type show.

    >>> _without_markdown("| ![crest](/7.png) [Bahia](/times/7) | **44** |")
    '|  Bahia | 44 |'
    """
    if "](" in line:
        line = _MARKDOWN_LINK.sub(r"\1", _MARKDOWN_IMAGE.sub("", line))
    return _MARKDOWN_BOLD.sub(r"\1", line) if "**" in line else line


def _count_numbers(row: Row) -> int:
    """Count the cells with a number, and a rank that shares its cell with the name."""
    numbers = sum(bool(cell.figure and cell.figure.values) for cell in row)
    if row and row[0].figure is None and split_rank(row[0].text)[0]:
        return numbers + 1
    return numbers


def _between_dashes(line: str) -> Row:
    pieces = _SPACED_DASH.split(line)
    return list(map(text_cell, pieces)) if len(pieces) > MIN_NUMBERS + 1 else []


def _clauses(line: str) -> Row:
    """Divide "1º Bahia - 45 pontos (20 jogos, 14 vitórias)"."""
    if len(_COUNTED_THING.findall(line)) < MIN_NUMBERS - 1:
        return []
    return [cell for cell in map(text_cell, _CLAUSE_BREAK.split(line)) if cell.parts]


def _labelled(line: str) -> Row:
    """Divide a line in which every figure has a short label, before it or after it.

    >>> _labelled("1º Bahia - PG: 18 / J: 9 / V: 5 / saldo -2")
    [Cell('1º'), Cell('Bahia'), Cell('PG|18'), Cell('J|9'), Cell('V|5'), Cell('saldo|-2')]
    """
    pieces = [piece.strip() for piece in _LABELLED_BREAK.split(line) if piece.strip()]
    figures: Row = []
    while any(map(has_letter, pieces[:-1])):  # The first words are the name, even if they are "Schalke 04".
        found = _LABELLED_FIGURE.fullmatch(pieces[-1])
        if found is None:
            break
        figures.insert(0, Cell.of(*filter(None, found.groups())))
        pieces.pop()
    if len(figures) <= MIN_NUMBERS:
        return []
    return [*map(text_cell, split_rank(" - ".join(pieces))), *figures]


def _delimited(line: str) -> Row:
    line = _DRAWN_BAR.sub("|", line)
    delimiter = delimiter_of(line)
    if delimiter is None:
        return []
    return [text_cell(text) for row in delimited_rows(line, delimiter) for text in row]


def _spaced(line: str) -> Row:
    """Take the longest run of figures for the row's, what comes before for its name, and the rest for a remark."""
    line = tidy(_BRACKET_AFTER_FIGURE.sub(" ", _DOT_LEADER.sub(" ", line)))
    rank, rest = split_rank(_PADDED_PAIR.sub(r"\1\2\3", line))
    tokens = rest.split()
    kinds = "".join("n" if read_figure(token) else "w" for token in tokens)
    run = max(_FIGURES_AFTER_WORD.finditer(kinds), key=lambda found: len(found[0]), default=None)
    if run is None:
        return []
    name = " ".join(tokens[: run.start()])
    if not has_letter(name):
        return []
    figures = tokens[run.start() : run.end()]
    if figures[0] in ("-", "–", "—"):  # A dash between the name and the figures.
        del figures[0]
    remark = _remark(tokens[run.end() :])
    return SpacedRow([text_cell(rank), text_cell(name), *map(text_cell, figures), remark])


def _remark(tokens: list[str]) -> Cell:
    """Make a cell of the text after a row's figures. A number in it is no figure of the row."""
    cell = text_cell(" ".join(tokens))
    return Cell(cell.parts, cell.text, None, cell.words)


def evened_out(rows: list[Row]) -> list[Row]:
    """Settle what one line alone cannot tell, from the width that most rows of its grid have."""
    body = [row for row in rows if count_figures(row) > 1]
    widths = Counter(map(len, body))
    if len(widths) < 2:
        return rows
    usual = widths.most_common(1)[0][0]
    return [_without_spare_figure(row) if isinstance(row, SpacedRow) and len(row) == usual + 1 else row for row in rows]


def _without_spare_figure(row: Row) -> Row:
    """A figure too many begins the remark, as in "3 points deducted", or ends the name, as in "Schalke 04"."""
    rank, name, first, *middle, last, remark = row
    if remark.text[:1].islower():
        return [rank, name, first, *middle, _remark([last.text, remark.text])]
    if _FOUNDING_YEAR.fullmatch(first.text):
        return [rank, text_cell(f"{name.text} {first.text}"), *middle, last, remark]
    return row
