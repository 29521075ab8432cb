"""Read what the texts around a table or a game say it is, and how much each deserves to be believed."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from brasileirao._identity.model import Evidence, Value
from brasileirao._identity.texts import breadcrumbs_of, season_in, url_text
from brasileirao._identity.wording import (
    about_itself,
    has_title,
    introduces,
    is_title_line,
    owner_of,
    short_season,
    variant_of,
    without_dates,
)
from brasileirao._knowledge.competitions import Competitions, Mention
from brasileirao._knowledge.matches import load_match_words
from brasileirao._knowledge.naming import naming_words
from brasileirao._knowledge.views import view_words
from brasileirao._page.context import Label, Source
from brasileirao._page.page import Page
from brasileirao._text import fold, years

#: The page's structure ties a caption, a tab, a heading or a key to this very table.
_TIED_LABEL = 5.0
#: A menu's choice, an attribute or a line of text is only near it.
_NEAR_LABEL = 3.5
_NEAR_SOURCES = (Source.CHOICE, Source.ATTRIBUTE, Source.PROSE)
#: These speak of the whole page, which may also show other tables. Titles and addresses go stale.
_HEADLINE = 2.5
_TITLE = 2.0
_ADDRESS = 1.5
_LINK = 1.0
#: The most that a sentence weighs, wherever it stands. It may name a competition in passing.
_SENTENCE = 1.75
#: Each text counts this share of what it would without a nearer one, so the nearest outweighs all the rest.
_FARTHER = 0.4


@dataclass(frozen=True)
class Statement:
    """What one text says."""

    #: Where the text stands: "heading", "title".
    origin: str
    text: str
    weight: float
    mention: Mention
    season: int | None
    #: What is named in the clause that has the year: in "Série A: os times da Libertadores 2024", the cup.
    season_of: Mention
    #: It is about an earlier season than the page's: "Ano passado".
    is_earlier: bool
    is_title: bool
    #: It is a sentence that only stands near: a legend, a scorer's line, a link elsewhere.
    is_loose: bool
    #: It labels the table itself, and not the whole page.
    is_label: bool = False

    @property
    def names_competition(self) -> bool:
        """Tell whether it names a competition, and not only a year or a variant."""
        return bool(self.mention.names)

    def supports(self, value: Value) -> Evidence[Value]:
        """Make it evidence for a competition, a variant or a season."""
        return Evidence(self.origin, value, self.weight, f'the {self.origin} says "{self.text}"')


def statements_about(labels: Sequence[Label], page: Page, via: str, competitions: Competitions) -> list[Statement]:
    """Read a subject's labels, nearest first, then the page's own texts and the link that led to it."""
    own_labels = [label for label in _without_chosen_day(labels) if label.text != page.headline]
    statements = label_statements(own_labels, competitions)
    page_wide = [
        ("headline", page.headline, _HEADLINE),
        ("title", page.title, _TITLE),
        ("address", url_text(page.url), _ADDRESS),
        ("link", via, _LINK),
    ]
    statements += [_read(origin, text, weight, competitions) for origin, text, weight in page_wide if text.strip()]
    statements += _variants_in_trail(page, competitions)
    firm = [statement for statement in statements if not statement.is_loose]
    if any(statement.names_competition for statement in firm):
        return firm
    return firm + [statement for statement in statements if statement.names_competition]


def _without_chosen_day(labels: Sequence[Label]) -> Sequence[Label]:
    """Drop the year of menus that choose a day, a month and a year, since a day's year need not be its season's."""
    chosen = [label for label in labels if label.source is Source.CHOICE]
    has_month = any(fold(label.text) in load_match_words().months for label in chosen)
    has_day = any(label.text.isdecimal() and not years(label.text) for label in chosen)
    if not has_month or not has_day:
        return labels
    return [label for label in labels if label not in chosen or not label.text.isdecimal()]


def _variants_in_trail(page: Page, competitions: Competitions) -> list[Statement]:
    """Read the section of the site that a page is in, if it is a variant's: "Futebol feminino"."""
    marked = [text for text in breadcrumbs_of(page) if competitions.variant_in(text)]
    statements = [_read("breadcrumb", text, _ADDRESS, competitions) for text in marked]
    return [statement for statement in statements if statement.is_title]


def is_about(mention: Mention, competition: str | None, competitions: Competitions) -> bool:
    """Tell whether a year or a variant is this competition's: its text names that one alone, or none."""
    if competition is None or not mention.names:
        return True
    if competition in competitions.by_id:
        return mention.other is None
    return mention.other == competition


def label_statements(labels: Iterable[Label], competitions: Competitions) -> list[Statement]:
    """Read labels, each with the weight of its source."""
    statements = []
    for label in labels:
        weight = _NEAR_LABEL if label.source in _NEAR_SOURCES else _TIED_LABEL
        statements.append(replace(_read(label.source.value, label.text, weight, competitions), is_label=True))
    return statements


def by_distance(statements: Iterable[Statement]) -> Iterator[Statement]:
    """Lessen the weight of each statement for every one that comes before it."""
    for nearer, statement in enumerate(statements):
        yield replace(statement, weight=statement.weight * _FARTHER**nearer)


def _is_only_nickname(mention: Mention) -> bool:
    """Tell whether a word such as "master", which in an address may be any folder's name, is all that is named."""
    return not mention.names and str(mention.variant) in naming_words().nicknames


@lru_cache(maxsize=1024)
def _read(origin: str, text: str, weight: float, competitions: Competitions) -> Statement:
    """Read one text, which has ``weight`` if it is a title."""
    own_part = about_itself(text)
    mention = competitions.mention(own_part)
    mention = replace(mention, variant=variant_of(text, mention, competitions))
    if origin == "address" and _is_only_nickname(mention):
        mention = Mention()
    season = season_in(without_dates(own_part)) or short_season(own_part, mention)
    is_earlier = view_words().last_season.find(text) is not None
    if origin == Source.PROSE.value:
        is_title = is_title_line(text, competitions)
        is_loose = not any((is_title, is_earlier, introduces(text, mention, competitions)))
    else:
        is_title = has_title(own_part, competitions)
        is_loose = False
    return Statement(
        origin=origin,
        text=text,
        weight=weight if is_title else min(weight, _SENTENCE),
        mention=mention,
        season=season,
        season_of=owner_of(season, own_part, competitions),
        is_earlier=is_earlier,
        is_title=is_title,
        is_loose=is_loose,
    )
