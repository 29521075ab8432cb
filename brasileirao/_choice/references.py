"""Find the links, tabs and headings by which a page names the groups and the phases of a competition."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import islice
from urllib.parse import urljoin

from brasileirao._choice.labels import Section, section_of
from brasileirao._choice.plain_titles import is_plain_title
from brasileirao._identity.phases import Phase, group_in, phase_among, phase_in
from brasileirao._identity.texts import url_text
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.phases import known_phases, phase_words
from brasileirao._page.context import Context, Label, Source, labels_from
from brasileirao._page.page import Page
from brasileirao._page.tree import Element, first_text, text_of
from brasileirao._text import Phrases, fold

_NAMING_TAGS = ("a", "option", "button", "summary", "caption", "h2", "h3", "h4", "h5", "h6")
_ADDRESS_ATTRIBUTES = ("href", "data-url", "data-href", "data-link", "data-src", "hx-get")
#: A longer text is a headline that happens to speak of a group or a phase.
_LONGEST_NAME = 60
#: A site's menu nests a competition's links at most this deep under its name.
_MENU_DEPTH = 3
#: A link in a list in a box is this far from the box's title.
_BAR_DEPTH = 3
_BARE_GROUP = re.compile(r"[A-P]\d{0,2}|\d\d?")


@dataclass(frozen=True)
class Reference:
    """A link, a tab or a heading that names a group or a phase."""

    element: Element
    group: str | None
    #: The phase that it names or, for a group, that it stands under.
    phase: Phase | None
    section: Section
    #: It is in the header, menu or footer that the site shows on every page.
    is_boilerplate: bool
    #: The text of a link to a group that it does not name: "Próximo grupo".
    step: str | None = None

    @property
    def names(self) -> list[str]:
        """The names of its phase and of its group."""
        phase = self.phase.name if self.phase else None
        return [name for name in (phase, self.group, self.step) if name]

    @property
    def address(self) -> str:
        """Where it leads, as the page writes it. A button keeps that for a script, in an attribute."""
        for attribute in _ADDRESS_ATTRIBUTES:
            address = self.element.get(attribute, "").strip()
            if address and not address.startswith(("#", "javascript:")):
                return address
        return ""

    @property
    def has_phase_in_address(self) -> bool:
        """Whether it is a link whose address names a phase."""
        return any(map(phase_in, _folders_of(self.element)))


def references_in(page: Page, knowledge: Knowledge) -> list[Reference]:
    """List the places where a page names a group or a phase, and says nothing else."""
    references = []
    for element in page.root.iter(*_NAMING_TAGS):
        text = text_of(element)
        if len(text) > _LONGEST_NAME:
            continue
        if _BARE_GROUP.fullmatch(text):
            text = _with_group_word(element, text)
        if not _part_words().find(text.replace("°", "º")):
            continue
        step = phase_words().other_group.find(text)
        if _is_only_a_name(text, step, knowledge):
            context = page.outline.context_of(element)
            labels = _labels_of(element, text, context)
            section = section_of(labels, knowledge)
            group, phase = group_in(text), phase_among(labels)
            references.append(Reference(element, group, phase, section, context.is_boilerplate, step))
    return references


def points_to(reference: Reference, url: str | None) -> bool:
    """Tell whether a reference is a link to the page at this address."""
    if not url or not reference.address:
        return False
    try:
        return urljoin(url, reference.address) == url
    except ValueError:
        return False


@cache
def _part_words() -> Phrases:
    """Give the words of which any name of a group or a phase has one. Most links have none."""
    return Phrases([*phase_words().group, *phase_words().trophy, *known_phases()])


def _with_group_word(element: Element, letter: str) -> str:
    """Name a link that has only a letter by the title of its bar: "Grupos: A B C"."""
    words = phase_words()
    for box in islice(element.iterancestors(), _BAR_DEPTH):
        for title in (first_text(box), box.get("aria-label", ""), box.get("name", "")):
            if title in words.group or title in words.groups:
                return f"{title.strip(': ').removesuffix('s').capitalize()} {letter}"
    return letter


def _is_only_a_name(text: str, step: str | None, knowledge: Knowledge) -> bool:
    """Tell "Tabela do Grupo A" and "2ª fase (em andamento)" from "Sorteio define o Grupo A"."""
    phase = phase_in(text)
    names = [name for name in (group_in(text), phase.name if phase else None, step) if name]
    if not names:
        return False
    rest = fold(text.partition("(")[0])
    for name in names:
        rest = rest.replace(fold(name), " ", 1)
    return is_plain_title(rest, knowledge, spare=1)


def _folders_of(element: Element) -> list[str]:
    """List the parts of a link's address, the last one first."""
    return url_text(element.get("href")).split("/")[::-1]


def _labels_of(element: Element, text: str, context: Context) -> list[Label]:
    """Give a reference's own text, the titles of the menus that it is in, its address, and the headings over it."""
    menus = [first_text(entry) for entry in islice(element.iterancestors("li"), _MENU_DEPTH)]
    menus += [group.get("label", "") for group in element.iterancestors("optgroup")]
    over = [label for label in context.labels if label.source in (Source.HEADING, Source.TAB, Source.ATTRIBUTE)]
    return [*labels_from([text, *menus, *_folders_of(element)], Source.HEADING), *over]
