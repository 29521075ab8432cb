"""The evidence that a subject is a women's, youth, veterans', small-sided or video-game competition."""

from collections import Counter
from collections.abc import Iterator, Sequence

from brasileirao._identity.divisions import EXACT_CLUBS, MOST_CLUBS, Divisions
from brasileirao._identity.model import Evidence, Subject
from brasileirao._identity.statements import Statement, by_distance, is_about
from brasileirao._knowledge import Knowledge
from brasileirao._knowledge.lineups import MAJORITY
from brasileirao._knowledge.naming import naming_words

#: The value of the evidence for no variant at all.
MEN = "men's senior"
_WOMEN = "feminino"
#: A club known for its women's side alone. A text that names the variant outweighs it, as it may be a youth one.
_WOMENS_CLUB = 1.0


def variant_evidence(
    subject: Subject,
    statements: Sequence[Statement],
    competition: str | None,
    divisions: Divisions,
    knowledge: Knowledge,
) -> list[Evidence[str]]:
    """List what the words and the names say. Youth sides bear their clubs' names, so a roster alone says nothing."""
    relevant = [one for one in statements if _may_mark(one, competition, knowledge)]
    evidence = list(_words(relevant, knowledge))
    evidence += _marked_names(subject, knowledge)
    has_womens_club = divisions.fits and subject.lineup.has_women
    if has_womens_club and not evidence:
        evidence.append(Evidence("clubs", _WOMEN, _WOMENS_CLUB, "one of its clubs is known for its women's side"))
    if divisions.is_exact:
        evidence += _own_name(relevant)
    return evidence


def _may_mark(statement: Statement, competition: str | None, knowledge: Knowledge) -> bool:
    """Tell whether a text's variant may be this competition's. "Série A e Copa do Brasil Sub-20" may be either's."""
    mention = statement.mention
    if competition in (*mention.ids, mention.family):
        return True
    return is_about(mention, competition, knowledge.competitions)


def _words(statements: Sequence[Statement], knowledge: Knowledge) -> Iterator[Evidence[str]]:
    """Give the nearest variant, unless a nearer text says "masculino" of a page about women."""
    marked = [statement for statement in statements if statement.mention.variant]
    if not marked:
        return
    variant = marked[0].mention.variant or MEN
    nearer = statements[: statements.index(marked[0])]
    masculine = [statement for statement in nearer if knowledge.competitions.seniors.find(statement.text)]
    if masculine and variant in naming_words().women:
        return
    for statement in by_distance(marked):
        yield statement.supports(variant)


def _marked_names(subject: Subject, knowledge: Knowledge) -> Iterator[Evidence[str]]:
    """Read the mark that most names carry: "Santos Sub-20", "Santos (F)"."""
    names = subject.lineup.names
    marks: Counter[str] = Counter()
    for name in names:
        if name.rpartition(" ")[2] in naming_words().women_marks:
            marks[_WOMEN] += 1
            continue
        variant = knowledge.competitions.variant_in(name)
        if variant:
            marks[variant] += 1
    if marks.total() > len(names) * MAJORITY:
        variant = marks.most_common(1)[0][0]
        yield Evidence("names", variant, EXACT_CLUBS, f"its clubs' names are marked {variant!r}")


def _own_name(statements: Sequence[Statement]) -> Iterator[Evidence[str]]:
    """Give the division's own name which, over the very clubs of a season, outweighs the variant."""
    marked = [statement for statement in statements if statement.mention.variant]
    if not marked:
        return
    for statement in _names_that_outweigh(marked[0], statements)[:1]:
        reason = f'it has exactly a season\'s clubs, and the {statement.origin} says "{statement.text}"'
        yield Evidence(statement.origin, MEN, MOST_CLUBS, reason)


def _names_that_outweigh(marked: Statement, statements: Sequence[Statement]) -> list[Statement]:
    """List the texts that name the men's division more firmly than ``marked`` names a variant."""
    nearer = [one for one in statements[: statements.index(marked)] if one.is_label and one.mention.ids]
    if marked.names_competition:
        # A bare "Série A" may be a subtitle of "Brasileirão Sub-20".
        return [one for one in nearer if one.mention.family]
    if marked.is_title:
        return nearer
    # A sentence about no competition, such as a news item, yields to the division's name anywhere.
    return [one for one in statements if one.mention.ids and not one.mention.variant]
