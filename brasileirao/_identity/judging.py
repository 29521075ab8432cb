"""Tell which competition and season a table or a list of games is, from what the page says and from who is in it."""

from dataclasses import replace

import msgspec

from brasileirao._identity.model import Identity, Subject
from brasileirao._identity.texts import page_texts, season_in
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.clubs import Roster
from brasileirao._knowledge.competitions import Mention
from brasileirao._knowledge.lineups import MAJORITY
from brasileirao._knowledge.naming import naming_words
from brasileirao._page.context import Source
from brasileirao._page.page import Page

#: A division keeps 12 to 16 of its 20 clubs from one season to the next.
_LIKELY = 0.6
#: At this share of a division's roster, a full table is that division, whatever stands near it.
_DECISIVE = 0.75
#: Below this share, clubs are not that season's. It allows for a name or two that the registry cannot read.
_SAME_SEASON = 0.9
#: A few clubs from one state may lead any table. This many are a state championship.
_STATE_CLUBS = 8
_NATIONAL_STATES = 3


def identify(subject: Subject, page: Page, knowledge: Knowledge, via: str) -> Identity:
    competitions = knowledge.competitions
    # A sentence near the table counts only where nothing better speaks: it may be a legend, or a link elsewhere.
    near = [label.text for label in subject.labels if label.source is Source.PROSE]
    prose = [text for text in near if not competitions.is_title(text)]
    labels = [label.text for label in subject.labels]
    own = [text for text in labels if text not in prose and not naming_words().legend.find(text)]
    texts = list(dict.fromkeys([*own, *page_texts(page), *filter(None, [via])]))
    mentions = list(map(competitions.mention, texts))
    if not any(mentions):
        texts += prose
        mentions += map(competitions.mention, prose)
    dated, season = next(((text, year) for text in texts if (year := season_in(text))), ("", None))
    fits = [fit for fit in subject.lineup.fits if fit[1].competition in competitions.by_id]
    identity = _Judge(subject, mentions, season, fits, knowledge).competition()
    rosters = {roster.season: (share, roster) for share, roster in fits if roster.competition == identity.competition}
    exact = [year for year, (share, roster) in rosters.items() if share == 1 and _fills(subject, roster)]
    # The clubs overrule a year that is not part of the table's name, or that is before any season like this.
    if len(exact) == 1 and season != exact[0]:
        is_named = competitions.mention(dated) or competitions.is_title(dated)
        if not season or season < min(rosters) or (season in rosters and not is_named):
            season = exact[0]
    unlike = frozenset(year for year, (share, _) in rosters.items() if share < _SAME_SEASON)
    return replace(identity, season=season, unlike=unlike, texts=tuple(texts))


def _fills(subject: Subject, roster: Roster) -> bool:
    return len(subject.lineup.names) == len(roster.clubs)


class _Judge:
    def __init__(
        self,
        subject: Subject,
        mentions: list[Mention],
        season: int | None,
        fits: list[tuple[float, Roster]],
        knowledge: Knowledge,
    ) -> None:
        self.subject = subject
        self.lineup = subject.lineup
        self.season = season
        self.knowledge = knowledge
        self.mentions = mentions
        naming = [at for at, m in enumerate(mentions) if m.ids or m.family or m.other]
        self.at = naming[0] if naming else len(mentions)
        #: The nearest text that names a competition, made exact by a farther one: "Brasileirão", "Série B".
        self.named = mentions[self.at] if naming else Mention()
        if self.named.family and not self.named.ids:
            self.named = msgspec.structs.replace(
                self.named, ids=next((m.ids for m in mentions[self.at :] if m.ids), ())
            )
        near = [fit for fit in fits if season and abs(fit[1].season - season) <= 1 and fit[0] >= _LIKELY]
        self.fits = near or fits

    def competition(self) -> Identity:
        named = self.named
        if not self.knowledge.competitions.by_id:
            return Identity(named.other)
        share, roster = self.fits[0] if self.fits else (0, None)
        decisive = roster if roster and share >= _DECISIVE and _fills(self.subject, roster) else None
        if variant := self._variant(bool(decisive) and share == 1):
            name = named.other or next(iter(named.ids), None) or named.family
            return Identity(f"{name} {variant}" if name else None, against=f"it is marked {variant!r}")
        if decisive:
            return self._by_roster(share, decisive)
        if against := self._strangers():
            unregistered = [key for key in named.ids if not self.knowledge.competitions.by_id[key].registered]
            return (
                Identity(unregistered[0])
                if unregistered and not named.other
                else Identity(named.other, against=against)
            )
        if named.other and not (named.ids or named.family) and not self._is_national(share):
            return Identity(named.other, against=f"it is headed {named.other}")
        return self._by_label_and_clubs()

    def _variant(self, decisive: bool) -> str | None:
        """Only the very clubs of a season, under that division's own name, outweigh a word farther off."""
        near = self.mentions[:1] if decisive and any(mention.ids for mention in self.mentions[:1]) else self.mentions
        if variant := next((mention.variant for mention in near if mention.variant), None):
            return variant
        names = self.lineup.names
        marked = [word for name in names if (word := self.knowledge.sport.variants.find(name))]
        if len(marked) > len(names) * MAJORITY:
            return marked[0]
        women = self.lineup.has_women or all(name.endswith((" (F)", " F", " W")) for name in names)
        return "feminino" if self.fits and women else None

    def _by_roster(self, share: float, roster: Roster) -> Identity:
        ids = self.mentions[0].ids if self.mentions and self.subject.labels else ()
        if not ids or roster.competition in ids:
            return Identity(roster.competition)
        if share == 1:
            return Identity(against=f"it is headed {ids[0]}, but its clubs are {roster.competition}'s")
        return Identity(ids[0])

    def _is_national(self, share: float) -> bool:
        """Clubs of one division, from all over the country, are a teaser of it on whatever page."""
        states = {club.state for club in self.lineup.clubs.values()}
        return share == 1 and len(states) >= _NATIONAL_STATES and not (self.subject.closed or self.subject.is_games)

    def _strangers(self) -> str | None:
        if not self.fits:
            return None
        if self.lineup.share_known < MAJORITY:
            return "its clubs are not those of a national division"
        if len(self.lineup.names) >= _STATE_CLUBS and (state := self.lineup.home_state):
            return f"its clubs are all from {state}"
        return None

    def _by_label_and_clubs(self) -> Identity:
        best: dict[str, float] = {}
        for share, roster in self.fits:
            best.setdefault(roster.competition, share)
        likely = next((key for key, share in best.items() if share >= _LIKELY), None)
        if ids := self.named.ids:
            key = max(ids, key=lambda key: best.get(key, 0))
            contradicted = self.at > 0 and likely and best[likely] > _DECISIVE and best.get(key, 1) < _LIKELY
            return Identity(likely if contradicted else key)
        first = min((roster.season for _, roster in self.fits), default=0)
        if self.named.family and (not self.fits or (self.season and self.season < first)):
            return Identity(self.named.family)
        if not likely:
            return Identity(against="its clubs have not played in one division together" if self.fits else None)
        size, rows = self.knowledge.competitions.by_id[likely].clubs, len(self.lineup.names)
        if size and rows != size and self.subject.closed:
            reason = f"it is a whole table of {rows} clubs, and {likely} has {size}"
            return Identity(likely, doubt=reason) if best[likely] == 1 else Identity(against=reason)
        return Identity(likely)
