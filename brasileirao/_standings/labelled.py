"""A table together with what its page says that it is."""

from dataclasses import dataclass

from brasileirao._identity.phases import Phase
from brasileirao._page.context import Label, Source
from brasileirao._standings.model import TeamRow
from brasileirao._standings.table import Table
from brasileirao._standings.views import Kind, View
from brasileirao._text import has_letter
from brasileirao.items import Status

#: The name of a phase or a group that no list knows has at most this many words.
_NAME_WORDS = 4
_TITLE_SOURCES = (Source.CAPTION, Source.HEADING, Source.TAB)


@dataclass(frozen=True)
class Section:
    """The competition, the season and the division that the labels over something name, where they do."""

    competition: tuple[str, ...] | None = None
    season: int | None = None
    #: 0 is the top one.
    division: int | None = None
    #: "feminino", "sub 20".
    variant: str | None = None

    def agrees_with(self, other: "Section") -> bool:
        """Tell whether nothing that both name differs."""
        return all(map(may_be_equal, vars(self).values(), vars(other).values()))


@dataclass(frozen=True, eq=False)
class LabelledTable:
    """A table, and what its page says that it is."""

    table: Table
    url: str | None
    #: Its labels, without the page's headline and its own header.
    labels: tuple[Label, ...]
    section: Section
    phase: Phase | None
    group: str | None
    view: View | None

    @property
    def phase_key(self) -> str | None:
        """What it has in common with the other tables of its phase."""
        return key_of(self.phase)

    @property
    def kind(self) -> Kind | None:
        """What it is, if it is not the official table."""
        return self.view.kind if self.view else None

    @property
    def is_in_corner(self) -> bool:
        """Whether it stands beside the page's main content."""
        return self.table.context.is_aside or self.table.context.is_boilerplate

    @property
    def own_name(self) -> str | None:
        """Its nearest title, if that is short enough to be the name of a phase or a group."""
        title = next((label.text for label in self.labels if label.source in _TITLE_SOURCES), "")
        if has_letter(title) and len(title.split()) <= _NAME_WORDS:
            return title
        return None

    def status_of(self, row: TeamRow) -> Status:
        """Give a row's status. Arithmetic cannot vouch for games that were never played."""
        if self.kind is Kind.FORECAST and row.status == "verified":
            return "unchecked"
        return row.status


def may_be_equal(one: object, other: object) -> bool:
    """Tell whether two values are equal, or either is not known."""
    return None in (one, other) or one == other


def key_of(phase: Phase | None) -> str | None:
    """Give a phase's key, if there is a phase."""
    return phase.key if phase else None
