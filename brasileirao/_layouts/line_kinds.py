"""Tell what a line holds where it is only a piece of a row: a number, figures, a name or a mark."""

from brasileirao._layouts.cells import Cell, text_cell
from brasileirao._layouts.figures import read_figure
from brasileirao._layouts.grid import Row
from brasileirao._layouts.page_text import Line
from brasileirao._layouts.typed_rows import MIN_NUMBERS, split_rank
from brasileirao._text import count_letters

#: Each line is given a letter for its kind, so that a run of lines can be matched with a pattern.
NUMBER, FIGURES, WORDS, MARK, OTHER = "nfwmx"
#: A name has this many letters or more, and no more characters than this. It may be printed long, short and as a code.
NAME_LETTERS = 3
_LONGEST_NAME = 60
NAME_LINES = 3


def kinds_of(lines: list[Line]) -> str:
    """Give one letter for each line."""
    return "".join(map(_kind_of, lines))


def _kind_of(line: Line) -> str:
    """Tell what a line holds. One that is already read, or is a heading, is no piece of a row."""
    if any((line.row, line.titles, line.heading_rank)):
        return OTHER
    tokens = line.text.split()
    figures = sum(read_figure(token) is not None for token in tokens)
    if read_figure(" ".join(tokens)):
        return NUMBER
    if all(count_letters(token) < NAME_LETTERS for token in tokens):
        if figures >= MIN_NUMBERS:
            return FIGURES
        return NUMBER if figures == len(tokens) else MARK
    return WORDS if len(line.text.strip()) <= _LONGEST_NAME else OTHER


def figures_in(lines: list[Line]) -> Row:
    """Give a cell for each figure on some lines."""
    cells = []
    for line in lines:
        if read_figure(line.text.strip()):
            cells.append(text_cell(line.text))
        else:
            cells += [cell for cell in map(text_cell, line.text.split()) if cell.figure]
    return cells


def name_in(lines: list[Line]) -> tuple[Row, Row]:
    """Give the rank that a name's first line starts with, if any, and one cell with all the forms of the name."""
    rank, first = split_rank(lines[0].text.strip())
    pieces = [piece for text in (first, *(line.text for line in lines[1:])) for piece in text.split("\t")]
    name = Cell.merged([text_cell(piece) for piece in pieces])
    return [text_cell(rank)] if rank else [], [name]
