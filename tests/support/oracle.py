"""Check each sentence of a summary against the results, with none of the product's code.

A sentence that no pattern here matches is a failure, so a new rule needs a new check.
"""

import re

from tests.support.seasons import results, table_of

FEMININE = {"Portuguesa", "Ponte Preta", "Chapecoense"}
CHECKS = {}


def says(pattern):
    def register(check):
        CHECKS[pattern] = check
        return check

    return register


class Oracle:
    def __init__(self, season, games, adjustments=None):
        self.adjustments = adjustments or {}
        self.played, self.left = results(season)[:games], results(season)[games:]
        self.rows = table_of(self.played, adjustments)
        self.by_name = {row["team"]: row for row in self.rows}
        self.order = list(self.by_name)
        self.final = [row["team"] for row in table_of(results(season), adjustments)]

    def check(self, sentence):
        """Give the pattern that the sentence has."""
        for amount, plural in re.findall(r"(?<![\d−])(\d+) (?:ponto|jogo|gol)(s?)\b", sentence):
            assert (amount != "1") == bool(plural), sentence
        for pattern, check in CHECKS.items():
            if found := re.fullmatch(pattern, sentence):
                assert check(self, *found.groups()), sentence
                return pattern
        raise AssertionError(f"no check for: {sentence}")

    def check_headline(self, headline):
        first, second = self.rows[:2]
        if found := re.fullmatch(r"(.+) lidera com (\d+) pontos? de vantagem", headline):
            return (found[1], int(found[2])) == (first["team"], first["points"] - second["points"])
        if found := re.fullmatch(r"(.+) dividem a liderança", headline):
            return re.split(", | e ", found[1]) == self.level_with_first() != [first["team"]]
        if headline == f"{first['team']} lidera no desempate":
            return first["points"] == second["points"] and self.level_with_first() == [first["team"]]
        return headline == f"{first['team']} conquista o título" and self.sure_of(first["team"], 1)

    def names(self, text, singular=None):
        """Read a list of clubs, checking each article and, if given, the number of the verb."""
        found = [re.fullmatch(r"d?([oaOA]) (.+)", part).groups() for part in re.split(", | e ", text)]
        assert all((article.lower() == "a") == (name in FEMININE) for article, name in found), text
        assert singular in (None, len(found) == 1), text
        return [name for _, name in found]

    def one(self, text):
        (name,) = self.names(text)
        return self.by_name[name]

    def having(self, figure, value):
        return [row["team"] for row in self.rows if row[figure] == value]

    def level_with_first(self):
        keys = "points", "wins", "goal_difference", "goals_for"
        return [row["team"] for row in self.rows if all(row[key] == self.rows[0][key] for key in keys)]

    def can_pass(self, rival, club):
        """Play the real fixtures out, with the rival thrashing everyone and the club thrashed by all."""
        rest = [
            (home, 99, 0, away) if home == rival or away == club else (home, 0, 99, away)
            for home, _, _, away in self.left
            if {home, away} & {rival, club}
        ]
        order = [row["team"] for row in table_of(self.played + rest, self.adjustments)]
        return order.index(rival) < order.index(club)

    def sure_of(self, club, place):
        threats = sum(self.can_pass(rival, club) for rival in self.order if rival != club)
        return threats < place and club in self.final[:place]

    def is_margin(self, row, text, below):
        pattern = r"(\d+) pontos?, (?:(\d+) a mais que|a mesma pontuação) (.+?)(?:, que tem (\d+) jogos? a (\w+))?"
        points, gap, other, games, which = re.fullmatch(pattern, text).groups()
        spare = int(games or 0) * (1 if which == "menos" else -1)
        return self.one(other) is below and (int(points), int(gap or 0), spare) == (
            row["points"],
            row["points"] - below["points"],
            row["played"] - below["played"],
        )

    def run(self, club, outcomes):
        signs = [
            (hg > ag) - (hg < ag) if club == home else (ag > hg) - (ag < hg)
            for home, hg, ag, away in reversed(self.played)
            if club in (home, away)
        ]
        return next((index for index, sign in enumerate(signs) if sign not in outcomes), len(signs))


@says(r"(.+) (lidera|conquistou o título) com (\d+) pontos?, (?:(\d+) a mais que|a mesma pontuação) (.+)\.")
def _lead(o, club, verb, points, gap, others):
    first = o.rows[0]
    chasers = [name for name in o.having("points", o.rows[1]["points"]) if name != first["team"]]
    named = others.endswith(f"outros {len(chasers)} times") or o.names(others) == chasers
    figures = (int(points), int(gap or 0)) == (first["points"], first["points"] - o.rows[1]["points"])
    return o.one(club) is first and named and figures and (verb == "lidera") == bool(o.left)


@says(r"(.+) dividem a liderança, com (\d+) pontos?\.")
def _shared_lead(o, clubs, points):
    return o.names(clubs, singular=False) == o.level_with_first() and int(points) == o.rows[0]["points"]


@says(r"A vantagem sobre (.+) está (no número de vitórias|no saldo de gols|nos gols marcados)\.")
def _tie_break(o, club, reason):
    first, second = o.rows[:2]
    words = {"points": "?", "wins": "vitórias", "goal_difference": "saldo", "goals_for": "marcados"}
    deciding = next(key for key in words if first[key] != second[key])
    return o.one(club) is second and words[deciding] in reason and first[deciding] > second[deciding]


@says(r"O título está garantido: nenhum rival pode mais tomar o primeiro lugar\.")
def _title(o):
    return o.sure_of(o.order[0], 1)


@says(r"([OA] [^,]+) tem (\d+) jogos? a (menos|mais) que ([^,]+)\.")
def _games_in_hand(o, club, games, which, other):
    return o.one(club)["played"] - o.one(other)["played"] == int(games) * (1 if which == "mais" else -1)


@says(r"O número de jogos varia de (\d+) a (\d+) por time\.")
def _uneven(o, fewest, most):
    played = [row["played"] for row in o.rows]
    return (int(fewest), int(most)) == (min(played), max(played))


@says(r"Cada time fez (\d+) jogos?(?: e ainda tem (\d+) por disputar)?\.")
def _even(o, games, left):
    return o.having("played", int(games)) == o.order and int(left or 0) * 10 == len(o.left)


@says(r"(.+) (terminaram no|completaram o) G-(\d)\.")
def _final_zone(o, clubs, verb, size):
    return not o.left and o.names(clubs, singular=False) == o.order[0 if verb[0] == "t" else 4 : int(size)]


@says(r"(.+?) (?:também )?já (garantiu|garantiram) um lugar no G-(\d)\.")
def _qualified(o, clubs, verb, size):
    return all(o.sure_of(club, int(size)) for club in o.names(clubs, verb == "garantiu"))


@says(r"(.+) fecha o G-(\d), com (.+)\.")
def _edge(o, club, size, margin):
    return o.one(club) is o.rows[int(size) - 1] and o.is_margin(o.one(club), margin, o.rows[int(size)])


@says(r"(.+) (estão|terminaram) na zona de rebaixamento\.")
def _bottom(o, clubs, verb):
    return o.names(clubs) == o.order[16:] and (verb == "estão") == bool(o.left)


@says(r"Logo acima dela, (.+?) tem (.+)\.")
def _just_above(o, club, margin):
    return o.one(club) is o.rows[15] and o.is_margin(o.rows[15], margin, o.rows[16])


@says(r"(.+) escapou com (.+)\.")
def _escaped(o, club, margin):
    return not o.left and _just_above(o, club, margin)


@says(r"(.+) já não (pode|podem) escapar da queda\.")
def _relegated(o, clubs, verb):
    return all(
        sum(o.can_pass(club, other) for other in o.order if other != club) < 4 and club in o.final[16:]
        for club in o.names(clubs, verb == "pode")
    )


@says(
    r"(.+?) (?:também )?(tem|dividem) (o melhor ataque|a melhor defesa), "
    r"(?:com (\d+)|sem nenhum) gols? (marcado|sofrido)s?\."
)
def _goals(o, clubs, verb, title, goals, kind):
    figure, best, word = ("goals_for", max, "marcado") if "ataque" in title else ("goals_against", min, "sofrido")
    record = best(row[figure] for row in o.rows)
    return (o.names(clubs, verb == "tem"), int(goals or 0), kind) == (o.having(figure, record), record, word)


@says(r"(.+) não (perde|vence)(u|ram) nenhum jogo\.")
def _never(o, clubs, verb, ending):
    return set(o.names(clubs, ending == "u")) <= set(o.having("losses" if verb == "perde" else "wins", 0))


@says(r"(.+) aparece com (\d+) pontos? a (mais|menos) do que os seus resultados somam\.")
def _adjusted(o, club, points, which):
    return o.adjustments[o.one(club)["team"]] == int(points) * (1 if which == "mais" else -1)


@says(r"(Na|Nos jogos já encerrados da) (\d+)ª rodada, (?:a maior vitória|as maiores vitórias) (foi|foram) (.+)\.")
def _biggest_win(o, scope, number, verb, wins):
    games = o.played[int(number) * 10 - 10 : int(number) * 10]
    widest = max(abs(game[1] - game[2]) for game in games)
    real = [game if game[1] > game[2] else game[::-1] for game in games if abs(game[1] - game[2]) == widest]
    told = [
        (o.one(winner)["team"], int(scored), int(conceded), o.one(loser)["team"])
        for scored, conceded, winner, loser in re.findall(r"o (\d+) a (\d+) (.+?) sobre (.+?)(?: e |$)", wins)
    ]
    latest = len(o.played) - int(number) * 10 <= 5
    return told == real and latest and (verb == "foi") == (len(real) == 1) and (scope == "Na") == (len(games) == 10)


@says(r"(.+) (vence|perde)(u|ram) os últimos (\d+) jogos\.")
def _streak(o, clubs, verb, ending, games):
    return all(o.run(club, {1 if verb == "vence" else -1}) == int(games) for club in o.names(clubs, ending == "u"))


@says(r"(.+) não (vence|perde)(m?) há (\d+) jogos\.")
def _drought(o, clubs, verb, ending, games):
    return all(o.run(club, {0, -1 if verb == "vence" else 1}) == int(games) for club in o.names(clubs, not ending))
