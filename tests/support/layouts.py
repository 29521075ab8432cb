"""Write a table in any layout, language and column order."""

import json
from dataclasses import dataclass
from html import escape

from tests.support.markup import COLUMNS, page, tr

LANGUAGES = {
    "pt": "Pos Time P J V E D GP GC SG",
    "pt-long": "Posição Equipe Pontos Jogos Vitórias Empates Derrotas Gols_Pró Gols_Contra Saldo",
    "pt-pg": "P Clube PG J V E D GF GS SG",
    "es": "# Equipo Pts PJ PG PE PP GF GC DG",
    "es-short": "Pos Equipo Pts J G E P GF GC Dif",
    "en": "Pos Team Pts P W D L F A GD",
    "en-us": "Rk Team P GP W T L GF GA +/-",
    "de": "Pl. Verein Pkt. Sp. S U N T GT Diff.",
    "fr": "Rang Équipe Pts J G N P Bp Bc Diff",
    "it": "Pos Squadra Pt G V N P GF GS DR",
    # Languages that the product has no words for. Some of their letters mean other things in its own.
    "tr": "Sira Takim P O G B M A Y AV",
    "pl": "Lp Drużyna Pkt M Z R P BZ BS RB",
    "none": None,
}


@dataclass
class Sheet:
    """Rows of text, and the titles over them."""

    titles: list | None
    rows: list


def sheet(rows, language, columns):
    titles = LANGUAGES[language] and dict(zip(COLUMNS, LANGUAGES[language].split(), strict=True))
    return Sheet(
        titles and [titles[column].replace("_", " ") for column in columns],
        [[str(row[column]) for column in columns] for row in rows],
    )


def _all_rows(s):
    return [[escape(cell) for cell in row] for row in ([s.titles] if s.titles else []) + s.rows]


def table(s):
    return page("<table>", *map(tr, _all_rows(s)), "</table>")


def unclosed(s):
    return "<TABLE>" + "".join("<TR>" + "".join(f"<TD><FONT size=1>{c}" for c in row) for row in _all_rows(s))


def nested(s):
    return page("<table><tr><td>Menu</td><td><table>", *map(tr, _all_rows(s)), "</table></td></tr></table>")


def _at(s):
    return next(index for index, cell in enumerate(s.rows[0]) if not cell.lstrip("-").isdigit()) + 1


def split(s):
    panes = ([row[: _at(s)] for row in _all_rows(s)], [row[_at(s) :] for row in _all_rows(s)])
    return page(*(f"<div><table>{''.join(map(tr, pane))}</table></div>" for pane in panes))


def _blocks(s, row_tag, cell_tag, row_attribute="", cell_attribute=""):
    return "".join(
        f"<{row_tag}{row_attribute}>{''.join(f'<{cell_tag}{cell_attribute}>{c}</{cell_tag}>' for c in row)}</{row_tag}>"
        for row in _all_rows(s)
    )


def divs(s):
    return page("<div>", _blocks(s, "div", "div"), "</div>")


def items(s):
    return page("<ul>", _blocks(s, "li", "span"), "</ul>")


def aria(s):
    return page('<div role="table">', _blocks(s, "div", "span", ' role="row"', ' role="cell"'), "</div>")


def custom(s):
    return page("<x-table>", _blocks(s, "x-row", "x-cell"), "</x-table>")


def css_grid(s):
    return page("<div>", *(f"<div>{cell}</div>" for row in _all_rows(s) for cell in row), "</div>")


def _lines(s):
    return [
        " ".join(cell.replace(" ", "_") if row is s.titles else cell.rjust(4) for cell in row)
        for row in [s.titles or [], *s.rows]
    ]


def text(s):
    return "\n".join(_lines(s))


def pre(s):
    return page(f"<pre>{escape(text(s))}</pre>")


def paragraphs(s):
    return page(*(f"<p>{escape(line)}</p>" for line in _lines(s)))


def markdown(s):
    return "\n".join(f"| {' | '.join(row)} |" for row in [*([s.titles] if s.titles else []), *s.rows])


def _records(s):
    keys = s.titles or [f"k{n}" for n in range(max(map(len, s.rows)))]
    return [dict(zip(keys, row, strict=False)) for row in s.rows]


def whole_json(s):
    return json.dumps({"data": {"rows": _records(s)}}, ensure_ascii=False)


def key_values(s):
    return json.dumps([{"stats": [{"name": k, "value": v} for k, v in r.items()]} for r in _records(s)])


def assignment(s):
    rows = ",\n".join("{" + ", ".join(f"'{k}': '{v}'" for k, v in r.items()) + ",}" for r in _records(s))
    return page(f"<script>var n = 1; window.state = {{ready: true, rows: [{rows}]}}; start();</script>")


def next_data(s):
    return page(f'<script id="__NEXT_DATA__" type="application/json">{json.dumps({"props": _records(s)})}</script>')


def streamed(s):
    payload = '1:I["x"]\n2:' + json.dumps(["$", "div", None, {"rows": _records(s)}]) + "\n"
    chunks = (payload[at : at + 500] for at in range(0, len(payload), 500))
    return page(*(f"<script>self.__next_f.push([1,{json.dumps(chunk)}])</script>" for chunk in chunks))


def escaped(s):
    literal = "".join(c if c.isalnum() else f"\\x{ord(c):02X}" for c in json.dumps(_records(s)))
    return page(f"<script>var rows = JSON.parse('{literal}');</script>")


def written(s):
    calls = "".join(f"document.write({json.dumps(tr(row))});\n" for row in _all_rows(s))
    return page(f"<script>document.write('<table>');{calls}document.write('<\\/table>');</script>")


def comment(s):
    return page("<!-- <table>", *map(tr, _all_rows(s)), "</table> -->")


def template(s):
    return page('<script type="text/template"><table>', *map(tr, _all_rows(s)), "</table></script>")


#: In these the name may stand anywhere among the figures.
ANY_ORDER = (
    table,
    unclosed,
    nested,
    aria,
    whole_json,
    key_values,
    assignment,
    next_data,
    streamed,
    escaped,
    written,
    comment,
    template,
    markdown,
)
NAME_FIRST = (split, divs, items, custom, css_grid, text, pre, paragraphs)
