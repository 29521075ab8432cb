"""Tell which competition and season a table or a list of games is, by weighing all the evidence."""

from collections.abc import Sequence
from dataclasses import replace

from brasileirao._identity.competition import competition_evidence, divisions_named_in
from brasileirao._identity.divisions import Divisions
from brasileirao._identity.model import Identity, Subject
from brasileirao._identity.season import (
    SAME_SEASON,
    altered_copy,
    club_evidence,
    date_evidence,
    dated_season,
    word_evidence,
)
from brasileirao._identity.statements import Statement, is_about, statements_about
from brasileirao._identity.variant import MEN, variant_evidence
from brasileirao._identity.weighing import Verdict, weigh
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.lineups import Fit
from brasileirao._page.page import Page


def identify(subject: Subject, page: Page, knowledge: Knowledge, via: str) -> Identity:
    """Weigh the competition, then its variant, then the season. ``via`` is the text of the link to the page."""
    statements = statements_about(subject.labels, page, via, knowledge.competitions)
    suggested_year = dated_season(subject, knowledge.clubs) or weigh(word_evidence(statements)).value
    divisions = Divisions(subject, suggested_year, knowledge)

    competition = weigh(competition_evidence(subject, statements, divisions, knowledge))
    variant = weigh(variant_evidence(subject, statements, competition.value, divisions, knowledge))
    if variant.value in (None, MEN):
        name = competition.value
        fits = [fit for fit in divisions.fits if fit.roster.competition == name]
        identity = Identity(
            competition=name,
            against=_against(competition, divisions, knowledge),
            doubt=_doubt(name, statements, divisions, knowledge),
            unlike=frozenset(fit.roster.season for fit in fits if fit.share < SAME_SEASON),
            problems=_unsettled("competition", competition.conflict),
        )
    else:
        # The men's rosters say nothing of a variant's division or season.
        name = _name_of_variant(competition.value, statements, divisions, knowledge)
        fits = []
        identity = Identity(
            competition=f"{name} {variant.value}" if name else None,
            against=f"it is marked {variant.value!r}",
            is_lookalike=any(fit.share == 1 for fit in divisions.fits),
        )

    season = _weigh_season(subject, statements, name, fits, knowledge)
    return replace(
        identity,
        season=season.value,
        texts=tuple(statement.text for statement in statements),
        problems=identity.problems + _unsettled("season", season.conflict or season.objection),
        evidence=(*competition.evidence, *variant.evidence, *season.evidence),
    )


def _weigh_season(
    subject: Subject, statements: Sequence[Statement], competition: str | None, fits: list[Fit], knowledge: Knowledge
) -> Verdict[int]:
    """Weigh the years of the texts about this competition against the dates and the clubs."""
    relevant = [one for one in statements if is_about(one.season_of, competition, knowledge.competitions)]
    evidence = word_evidence(relevant)
    evidence += date_evidence(subject, bool(fits), {piece.value for piece in evidence}, knowledge.clubs)
    evidence += club_evidence(subject.lineup, fits, {piece.value for piece in evidence})
    evidence += altered_copy(subject, relevant, fits)
    return weigh(evidence)


def _name_of_variant(
    weighed: str | None, statements: Sequence[Statement], divisions: Divisions, knowledge: Knowledge
) -> str | None:
    """Name a variant's competition by the words, since its clubs need not be the men's divisions'."""
    if weighed not in (None, *knowledge.competitions.by_id):
        return weighed
    families = [statement.mention.family for statement in statements if statement.mention.family]
    if divisions.strangers and not families:  # Other countries also have a "Série A".
        return None
    return next(iter([*divisions_named_in(statements), *families]), None)


def _against(competition: Verdict[str], divisions: Divisions, knowledge: Knowledge) -> str | None:
    """Say why the subject is none of the sport's own competitions."""
    own = knowledge.competitions.by_id
    if not own:
        return None
    if competition.value in own or competition.conflict:
        return None
    if divisions.strangers:
        return divisions.strangers
    if competition.value:
        return f"it is headed {competition.value}"
    for piece in competition.evidence:
        if piece.weight < 0 and piece.value in own:
            return piece.reason
    if divisions.fits and not divisions.likely:
        return "its clubs have not played in one division together"
    return None


def _doubt(
    competition: str | None, statements: Sequence[Statement], divisions: Divisions, knowledge: Knowledge
) -> str | None:
    """Say why a division that only the clubs suggest may be some other competition between them."""
    if competition not in knowledge.competitions.by_id or competition in divisions_named_in(statements):
        return None
    return divisions.wrong_size(competition)


def _unsettled(field: str, why: str | None) -> tuple[str, ...]:
    """Explain a field that is empty although there is evidence about it."""
    if why is None:
        return ()
    return (f"the {field} is unsettled: {why}",)
