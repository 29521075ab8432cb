"""What the surroundings of a table or of a game say about it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from enum import Enum

from brasileirao._page.tree import Element

#: Longer than this, a text is a paragraph and not a label.
MAX_LABEL = 120


class Source(Enum):
    """How a label is tied to what it describes."""

    #: A table's ``<caption>``, one of its own title rows, or a value that all its rows share.
    CAPTION = "caption"
    #: An attribute such as ``aria-label``, on it or on a box close around it.
    ATTRIBUTE = "attribute"
    #: The tab that shows the panel which it is in.
    TAB = "tab"
    #: The chosen entry of a menu or a ``<select>`` before it.
    CHOICE = "choice"
    #: A heading whose section it is in.
    HEADING = "heading"
    #: A key that leads to it in JSON, or a name that stands beside that key.
    KEY = "key"
    #: Plain text just before it. It may be a title, but also a legend or an aside.
    PROSE = "nearby text"


@dataclass(frozen=True)
class Label:
    text: str
    source: Source


@dataclass(frozen=True)
class Context:
    #: Nearest first.
    labels: tuple[Label, ...] = ()
    #: A reader does not see it when the page opens. It may be another tab, or an old copy.
    is_hidden: bool = False
    #: It is in an ``<aside>``, beside the main content.
    is_aside: bool = False
    #: It is in the header, menu or footer that a site shows on every page.
    is_boilerplate: bool = False
    #: Where it stands: its element, its ``Place`` in the page's data, or the text of a page that has no markup.
    origin: object = field(default=None, compare=False, repr=False)
    #: Where the origin is an element, this gives the context of any other on its page.
    context_of: Callable[[Element], "Context"] | None = field(default=None, compare=False, repr=False)

    @property
    def texts(self) -> list[str]:
        return [label.text for label in self.labels]

    def with_labels(self, before: Iterable[Label] = (), after: Iterable[Label] = ()) -> "Context":
        """Add labels that are nearer, or farther, than the others."""
        return replace(self, labels=usable_labels([*before, *self.labels, *after]))


def usable_labels(labels: Iterable[Label]) -> tuple[Label, ...]:
    """Drop the labels that are empty, too long, or repeat a nearer one."""
    by_text: dict[str, Label] = {}
    for label in labels:
        if 0 < len(label.text) <= MAX_LABEL:
            by_text.setdefault(label.text, label)
    return tuple(by_text.values())


def labels_from(texts: Iterable[str], source: Source) -> tuple[Label, ...]:
    return usable_labels(Label(text, source) for text in texts)
