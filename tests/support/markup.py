"""Small builders of pages."""

from html import escape

from tests.support.seasons import FIGURES

COLUMNS = ("position", "team", *FIGURES)
TITLES = ("#", "Time", "P", "J", "V", "E", "D", "GP", "GC", "SG")


def tr(cells, tag="td"):
    return "<tr>" + "".join(f"<{tag}>{cell}</{tag}>" for cell in cells) + "</tr>\n"


def html_table(rows, titles=TITLES, columns=COLUMNS, caption=None):
    head = f"<caption>{caption}</caption>" if caption else ""
    body = "".join(tr(row[column] for column in columns) for row in rows)
    return f"<table>{head}\n{tr(titles, 'th') if titles else ''}{body}</table>\n"


def link(text, href):
    return f'<a href="{escape(href)}">{text}</a>\n'


def page(*body, title="Portal", head=""):
    return (
        f'<!doctype html>\n<html lang="pt-BR"><head><meta charset="utf-8"><title>{title}</title>{head}</head>\n'
        f"<body>\n{''.join(body)}</body></html>\n"
    )
