"""Read labelled pages: a folder with a ``labels.csv``, or the paper's ``index.html`` beside an XML description."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

from lxml import etree

from brasileirao._hosts import host_of, registrable_domain
from brasileirao._page.decoding import UnreadablePageError, decode
from brasileirao._page.delimited import DelimitedTextError, numbered_rows
from brasileirao._page.page import Page
from brasileirao._pagetype.model import CLASSES, Class
from brasileirao._text import fold
from brasileirao.errors import ArgumentError

_SUFFIXES = ("", ".html", ".html.gz", ".htm", ".htm.gz", "/index.html")


@dataclass(frozen=True)
class Example:
    """A labelled page."""

    name: str
    path: Path
    label: Class
    #: Pages of one site share a template, so no split may part them. A page of no known site is its own.
    site: str
    #: The collection that the page was taken from, or nothing.
    repository: str = ""


def read_corpus(folder: Path) -> list[Example]:
    """List a folder's labelled pages. Raises ``ArgumentError`` with the cause."""
    labels = folder / "labels.csv"
    try:
        if not folder.is_dir():
            raise ArgumentError(f"corpus: {folder} is not a folder")
        examples = list(_listed(labels) if labels.exists() else _described(folder))
    except OSError as error:
        raise ArgumentError(f"corpus: cannot read {error.filename}: {error.strerror}") from None
    if examples:
        return examples
    if labels.exists():
        raise ArgumentError(f"corpus: {folder} lists no page in labels.csv")
    raise ArgumentError(f"corpus: {folder} has no labels.csv, and no index.html below it")


def read_page(path: Path) -> Page:
    """Read a saved page."""
    try:
        return Page(path.read_bytes())
    except (OSError, UnreadablePageError) as error:
        raise ArgumentError(f"cannot read {path}: {getattr(error, 'strerror', error)}") from None


def _listed(labels: Path) -> Iterator[Example]:
    """Give the pages that a ``labels.csv`` names."""
    seen: dict[Path, int] = {}
    for line, row in _rows(labels):
        where = f"{labels}, line {line}"
        name = row.get("file") or row.get("slug")
        if not name:
            raise ArgumentError(f"{where}: it names no page")
        path = _file_named(labels.parent, name, where)
        first = seen.setdefault(path.resolve(), line)
        if first != line:
            raise ArgumentError(f"{where}: {name} is also on line {first}")
        site = row.get("site", "").lower() or _site(row.get("url", ""), where) or name
        yield Example(name, path, _class(row.get("class", ""), where), site, row.get("repo", ""))


def _file_named(folder: Path, name: str, where: str) -> Path:
    """Find a page, whose name may be given without its suffix."""
    for suffix in _SUFFIXES:
        path = folder / f"{name}{suffix}"
        if path.is_file():
            return path
    raise ArgumentError(f"{where}: no such page: {name}")


def _rows(labels: Path) -> Iterator[tuple[int, dict[str, str]]]:
    """Give each row that is not empty, with its line's number."""
    try:
        text = decode(labels.read_bytes())
        # A spreadsheet in Portuguese saves its CSV with semicolons.
        rows = numbered_rows(text, max(",;\t", key=text.partition("\n")[0].count))
        _, titles = next(rows, (0, []))
        header = [title.lower() for title in titles]
        if "class" not in header or not {"file", "slug"} & set(header):
            raise ArgumentError(f"{labels}: the first line must name the columns class, and file or slug")
        for line, cells in rows:
            if any(cells):
                yield line, dict(zip(header, cells, strict=False))
    except (DelimitedTextError, UnreadablePageError) as error:
        raise ArgumentError(f"{labels} is not CSV: {error}") from None


def _described(folder: Path) -> Iterator[Example]:
    """Give each ``index.html`` that has an XML description beside it."""
    pages: set[Path] = set()
    for path in sorted(folder.rglob("index.html"), key=lambda path: path.parent.parts):
        descriptions = {file: _description(file) for file in sorted(path.parent.glob("*.xml"))}
        found = [(file, fields) for file, fields in descriptions.items() if fields]
        if not found and not pages.isdisjoint(path.parents):
            continue  # A frame that was saved with a page.
        if len(found) != 1:
            raise ArgumentError(
                f"corpus: {folder} has no labels.csv, and {path} has {len(found)} XML descriptions beside it, not one"
            )
        pages.add(path.parent)
        file, fields = found[0]
        name = path.relative_to(folder).as_posix()
        site = _site(fields.get("url", ""), str(file)) or name
        yield Example(name, path, _class(fields.get("class", ""), str(file)), site)


def _description(file: Path) -> dict[str, str]:
    """Give the fields of a description, or none for any other XML file."""
    # Tolerant, since an address is often written with a bare "&".
    parser = etree.XMLParser(recover=True, resolve_entities=False)
    try:
        root = etree.fromstring(file.read_bytes().lstrip(), parser)
    except etree.XMLSyntaxError:
        return {}
    if root is None or root.tag != "description":
        return {}
    return {str(child.tag): (child.text or "").strip() for child in root}


def _site(url: str, where: str) -> str:
    """Give the domain of an address, which may lack its scheme."""
    if not url:
        return ""
    try:
        return registrable_domain(host_of(url if "//" in url else f"//{url}"))
    except ValueError:
        raise ArgumentError(f"{where}: {url!r} is not an address") from None


def _class(word: str, where: str) -> Class:
    """Read a label, in any of the words for it."""
    label = _class_words().get(fold(word))
    if label:
        return label
    raise ArgumentError(f"{where}: the class {word!r} is none of {', '.join(CLASSES)}")


@cache
def _class_words() -> dict[str, Class]:
    words = tomllib.loads((files("brasileirao._pagetype") / "data" / "classes.toml").read_text("utf-8"))
    return {fold(word): label for label in CLASSES for word in words[label]}
