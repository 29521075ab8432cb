"""Check each sentence of a summary against the results, with none of the product's code.

A sentence that no pattern here matches is a failure, so a new rule needs a new check.
"""

import re
from collections import Counter
from copy import copy
from datetime import date
from itertools import product

from tests.support.seasons import calendar, results, table_of

FEMININE = {"Portuguesa", "Ponte Preta", "Chapecoense"}
SPELLED = {"um": 1, "uma": 1, "dois": 2, "duas": 2, "três": 3, "quatro": 4, "cinco": 5, "seis": 6, "sete": 7}
SPELLED |= {"oito": 8, "nove": 9, "dez": 10}
WEEKDAYS = [f"na {day}-feira" for day in ("segunda", "terça", "quarta", "quinta", "sexta")] + [
    "no sábado",
    "no domingo",
]
MONTHS = ["jan", "fev", "mar", "abr", "mai", "jun", "jul", "ago", "set", "out", "nov", "dez"]
DAY = r" (n[ao] [\w-]+ \(.+?\))"
RESULT = rf"(?:venceu|empatou com|perdeu para) .+? por \d+ a \d+{DAY.replace('(', '(?:', 1)}, [^,]+, [^,]+ rodada"
CHECKS = {}


def says(pattern):
    def register(check):
        CHECKS[pattern] = check
        return check

    return register


def in_figures(sentence):
    """Check the gender and the number of each counted noun, and give the sentence with its numbers in figures."""
    for word, noun in re.findall(r"\b(um|uma|dois|duas) (ponto|jogo|gol|time|rodada|posiç)", sentence):
        assert (word in ("uma", "duas")) == (noun in ("rodada", "posiç")), sentence
    sentence = sentence.replace("zero ponto", "0 pontos")
    sentence = re.sub(rf"\b({'|'.join(SPELLED)})\b(?! lugar)", lambda found: str(SPELLED[found[1]]), sentence)
    for amount, plural in re.findall(r"(?<![\d−])(\d+) (?:ponto|jogo|gol|rodada|time)(s?)\b", sentence):
        assert (amount != "1") == bool(plural), sentence
    return sentence


def sign(number):
    return (number > 0) - (number < 0)


class Oracle:
    """A season after its first games. ``earlier`` is the number of games in the table that changes are told since.

    A chance cannot be worked out again, so it is compared with ``chances``, a forecast's items by club.
    """

    def __init__(self, season, games, adjustments=None, earlier=None, chances=None, freshness=None):
        self.freshness = freshness
        self.season, self.adjustments, self.earlier, self.chances = season, adjustments or {}, earlier, chances
        self.played, self.left = results(season)[:games], results(season)[games:]
        self.rounds = {game: number for game, (number, _) in zip(results(season), calendar(season), strict=True)}
        self.days = {game: day for game, (_, day) in zip(results(season), calendar(season), strict=True)}
        self.rows = table_of(self.played, adjustments)
        self.by_name = {row["team"]: row for row in self.rows}
        self.order = list(self.by_name)
        self.leader = self.order[0]
        self.final = [row["team"] for row in table_of(results(season), adjustments)]
        self.round = max(number for number, games in Counter(map(self.rounds.get, self.played)).items() if games > 5)

    def check(self, sentence):
        """Give the pattern that the sentence has."""
        for pattern, check in CHECKS.items():
            if found := re.fullmatch(pattern, in_figures(sentence)):
                assert check(self, *found.groups()), (self.season, len(self.played), sentence)
                return pattern
        raise AssertionError(f"no check for: {sentence}")

    def check_headline(self, headline):
        first, second = self.rows[:2]
        assert headline.startswith("Parcial: ") == (self.freshness == "live"), headline
        headline = in_figures(headline.removeprefix("Parcial: "))
        if found := re.fullmatch(r"(.+) dividem a liderança", headline):
            return self.names(found[1], singular=False) == self.level_with_first()
        if headline == f"{self.leader} é campeão":
            return self.sure_of(self.leader, 1)
        result = r"(?: (vence|empata com|perde para) (.+?)(?: e|, mas))?"
        pattern = rf"{self.leader}{result} lidera (?:com (\d+) pontos? de vantagem|no desempate)"
        verb, opponent, gap = re.fullmatch(pattern, headline).groups()
        _, rival, scored, conceded = self.last_game()
        if verb and (verb[0], self.one(opponent)["team"]) != ("evp"[sign(scored - conceded)], rival):
            return False
        return int(gap or 0) == first["points"] - second["points"] and self.level_with_first() == [self.leader]

    def names(self, text, singular=None):
        """Read a list of clubs, checking a lone one's article and, if given, the number of the verb."""
        parts = re.split(", | e ", re.sub("^de ", "", text))
        assert singular in (None, len(parts) == 1), text
        if len(parts) > 1:
            return parts
        article, name = re.fullmatch(r"d?([oaOA]) (?:própri[oa] )?(.+)", text).groups()
        assert (article.lower() == "a") == (name in FEMININE), text
        return [name]

    def with_points(self, text):
        """Read a list of clubs, each with its points in brackets."""
        names = self.names(re.sub(r" \(.+?\)", "", text))
        assert [self.by_name[name]["points"] for name in names] == list(map(int, re.findall(r"\((\d+)", text))), text
        return names

    def is_day_of(self, game, text):
        day = self.days[game]
        return text == f"{WEEKDAYS[day.weekday()]} ({day.day}{'º' * (day.day == 1)}/{day.month})"

    def last_game(self):
        """The leader's, with its opponent and its goals for and against."""
        game = next(game for game in reversed(self.played) if self.leader in game)
        return (game, game[3], *game[1:3]) if game[0] == self.leader else (game, *game[:1], game[2], game[1])

    def is_last_result(self, text):
        pattern = rf"(\w)\w+(?: com| para)? (.+?) por (\d+) a (\d+){DAY}, (em|fora de) casa, (.+) (\d+)ª rodada"
        verb, opponent, high, low, day, venue, kind, number = re.fullmatch(pattern, text).groups()
        game, rival, scored, conceded = self.last_game()
        is_late = any(self.rounds[game] < self.rounds[g] <= self.round for g in self.played if self.leader in g)
        told = verb, self.one(opponent)["team"], [int(low), int(high)], venue == "em", int(number), kind != "pela"
        real = "evp"[sign(scored - conceded)], rival, sorted(game[1:3]), game[0] == self.leader, self.rounds[game]
        return told == (*real, is_late) and self.is_day_of(game, day)

    def next_game(self):
        return min((g for g in self.left if self.leader in g and self.rounds[g] >= self.round), key=self.rounds.get)

    def after(self, scores):
        """The same season, with some of the games that are left given other scores and played."""
        later = copy(self)
        later.played = self.played + [(game[0], *score, game[3]) for game, score in scores.items()]
        later.left = [game for game in self.left if game not in scores]
        later.by_name = {row["team"]: row for row in table_of(later.played, self.adjustments)}
        later.order = list(later.by_name)
        return later

    def game_in_next_round(self, club):
        (game,) = [g for g in self.left if club in g and self.rounds[g] == self.rounds[self.next_game()]]
        return game

    def is_enough(self, club, points, place):
        """Try every way to earn that many points or more, against each rival's real fixtures."""
        row, own = self.by_name[club], [game for game in self.left if club in game]
        for wins, draws in product(range(len(own) + 1), repeat=2):
            if wins + draws <= len(own) and 3 * wins + draws >= points:
                outcomes = Counter({3: wins, 1: draws, 0: len(own) - wins - draws})
                merit = row["points"] + 3 * wins + draws, row["wins"] + wins
                if sum(self.best_of(rival, club, outcomes) >= merit for rival in self.order if rival != club) >= place:
                    return False
        gained = next(r for r in table_of(results(self.season), self.adjustments) if r["team"] == club)["points"]
        return gained - row["points"] < points or club in self.final[:place]

    def best_of(self, rival, club, outcomes):
        games = [game for game in self.left if rival in game]
        meetings = sum(club in game for game in games)
        ways = [way for way in product((0, 1, 3), repeat=meetings) if Counter(way) <= outcomes]
        wins, draws = max((len(games) - meetings + way.count(0), way.count(1)) for way in ways)
        return self.by_name[rival]["points"] + 3 * wins + draws, self.by_name[rival]["wins"] + wins

    def are_chances(self, field, told):
        """Each is the forecast's, and none is told as certain."""
        for figure, club in told:
            share = getattr(self.chances[self.one(club)["team"]], field)
            is_right = share > 0.99 if figure == "mais de 99" else abs(share * 100 - int(figure)) <= 0.5001
            assert is_right, told
            assert figure not in ("0", "100"), told
        return bool(told)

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
        totals = {
            name: [self.by_name[name][key] for key in ("points", "wins", "goal_difference")] for name in (rival, club)
        }
        for game in self.left:
            if rival in game:
                totals[rival] = [total + gain for total, gain in zip(totals[rival], (3, 1, 99), strict=True)]
            if club in game:
                totals[club][2] -= 99
        if totals[rival] == totals[club]:
            return self.order.index(rival) < self.order.index(club)
        return totals[rival] > totals[club]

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


MARGIN = r"com (\d+) pontos?, (?:(\d+) a mais que|a mesma pontuação) (.+)\."


def _is_lead(o, club, points, gap, others):
    first = o.rows[0]
    chasers = [name for name in o.having("points", o.rows[1]["points"]) if name != o.leader]
    others, _, in_hand = others.partition(", que tem ")
    spare = first["played"] - o.rows[1]["played"] if len(chasers) == 1 else 0
    told = f"{abs(spare)} jogo{'s' * (abs(spare) > 1)} a {'menos' if spare > 0 else 'mais'}"
    assert in_hand == (told if spare else ""), in_hand
    named = others.endswith(f"outros {len(chasers)} times") or o.names(others) == chasers
    figures = (int(points), int(gap or 0)) == (first["points"], first["points"] - o.rows[1]["points"])
    return o.one(club) is first and named and figures


@says(rf"(.+?) ({RESULT}), (e|mas) lidera {MARGIN}")
def _result_and_lead(o, club, result, link, *margin):
    return o.is_last_result(result) and (link == "mas") == result.startswith("perdeu") and _is_lead(o, club, *margin)


@says(rf"(Com jogos em andamento|Sem contar os últimos resultados), (.+) lidera {MARGIN}")
def _provisional_lead(o, opening, club, *margin):
    return _is_lead(o, club, *margin) and o.freshness == ("live" if "andamento" in opening else "behind")


@says(r"(.+) \(Grupo A\) e (.+) \(Grupo B\) lideram as suas chaves\.")
def _group_leaders(o, first, second):
    """The groups are the table's two halves."""
    return [first, second] == o.order[::10]


@says(rf"(?:Após (\d+) rodadas?, )?(.+) lidera {MARGIN}")
def _lead(o, rounds, club, *margin):
    return _is_lead(o, club, *margin) and (not rounds or o.having("played", int(rounds)) == o.order)


@says(rf"(.+?) (já )?é campeão, {MARGIN}")
def _champion(o, club, already, *margin):
    return _is_lead(o, club, *margin) and o.sure_of(o.leader, 1) and bool(already) == bool(o.left)


@says(rf"O time ({RESULT})\.")
def _result(o, result):
    return o.is_last_result(result)


@says(r"(.+) aparece em primeiro lugar, com (\d+) pontos?\.")
def _first(o, club, points):
    return o.one(club) is o.rows[0] and int(points) == o.rows[0]["points"]


@says(r"Só (.+) ainda pode(m?) ultrapassar o líder\.")
def _contenders(o, clubs, plural):
    told = o.with_points(clubs) if plural else o.names(clubs, singular=True)
    return told == [rival for rival in o.order[1:] if o.can_pass(rival, o.leader)]


def _near(o, reach):
    """Those within reach that the first sentence does not name."""
    named = o.level_with_first()
    if len(named) == 1:
        named += o.having("points", o.rows[1]["points"])
    return [row["team"] for row in o.rows if o.rows[0]["points"] - row["points"] <= reach and row["team"] not in named]


@says(r"Logo atrás (vem|vêm) (.+)\.")
def _within_reach(o, verb, clubs):
    near = _near(o, 6) if len(_near(o, 6)) <= 6 else _near(o, 3)
    return o.with_points(clubs) == near and (verb == "vem") == (len(near) == 1)


@says(r"Outros (\d+) times estão a até (\d) pontos da liderança\.")
def _many_within_reach(o, clubs, reach):
    return int(clubs) == len(_near(o, int(reach)))


@says(rf"Pela (\d+)ª rodada, (.+) (recebe|visita) (.+?){DAY}\.")
def _next_game(o, number, club, verb, opponent, day):
    game, sides = o.next_game(), [o.one(club)["team"], o.one(opponent)["team"]]
    is_pairing = [game[0], game[3]] == (sides if verb == "recebe" else sides[::-1])
    return sides[0] == o.leader and is_pairing and int(number) == o.rounds[game] and o.is_day_of(game, day)


def _score(game, club, lead):
    return (max(lead, 0), max(-lead, 0))[:: 1 if game[0] == club else -1]


@says(r"Leva o título( já nessa rodada)? se vencer(?: e (.+?) não vencer(em)?)?(?: e (.+?) perder(em)?)?\.")
def _title_scenario(o, early, drawing, several_draw, losing, several_lose):
    assert bool(early) == (o.rows[0]["played"] < 37)
    wanted = {o.leader: 1} | dict.fromkeys(o.names(drawing, not several_draw) if drawing else [], 0)
    wanted |= dict.fromkeys(o.names(losing, not several_lose) if losing else [], -1)
    scores = {o.game_in_next_round(club): _score(o.game_in_next_round(club), club, n) for club, n in wanted.items()}
    later = o.after(scores)
    is_open = any(o.can_pass(rival, o.leader) for rival in o.order[1:])
    return is_open and len(scores) == len(wanted) and not any(later.can_pass(club, o.leader) for club in o.order[1:])


@says(r"Se perder, pode terminar a rodada atrás (.+)\.")
def _may_be_passed(o, clubs):
    for club in (o.one(part)["team"] for part in re.split(", | ou ", clubs)):
        own, theirs = o.next_game(), o.game_in_next_round(club)
        later = o.after({own: _score(own, o.leader, -1), theirs: _score(theirs, club, 1)})
        if later.order.index(club) > later.order.index(o.leader):
            return False
    return True


@says(r"Para ficar com a taça sem depender de ninguém, basta ao líder somar (?:(\d+) d)?os (\d+) pontos em disputa\.")
def _title_need(o, points, at_stake):
    return int(at_stake) == 3 * (38 - o.rows[0]["played"]) and o.is_enough(o.leader, int(points or at_stake), 1)


@says(r"Um empate basta para o líder ficar com a taça\.")
def _draw_is_enough(o):
    return o.is_enough(o.leader, 1, 1) and not o.sure_of(o.leader, 1)


@says(r"(.+) escapa por conta própria se somar mais (\d+) pontos?\.")
def _safety_need(o, club, points):
    row = o.one(club)
    return int(points) <= 3 * (38 - row["played"]) and o.is_enough(row["team"], int(points), 16)


@says(r"Nas simulações, (.+?) tem (.+?)% de chance de título(?:, contra (.+))?\.")
def _title_chances(o, club, share, others):
    return o.are_chances("title", [(share, club), *re.findall(r"(\d+)% (.+?)(?:, | e |$)", others or "")])


@says(r"O risco de queda, nas simulações, é de (.+)\.")
def _relegation_chances(o, risks):
    return o.are_chances("relegation", re.findall(r"((?:mais de )?\d+)% para (.+?)(?:, | e |$)", risks))


@says(
    r"(Desde \d+º? de \w+|Na última rodada|Com a revisão da tabela|"
    r"Nas últimas \d+ rodadas|Com os últimos resultados), (.+)\."
)
def _changes(o, period, news):
    before = table_of(o.played[: o.earlier], o.adjustments)
    climbs = {row["team"]: row["position"] - o.by_name[row["team"]]["position"] for row in before}
    games = {o.by_name[row["team"]]["played"] - row["played"] for row in before}
    if found := re.fullmatch(r"Desde (\d+)º? de (\w{3})\w+", period):
        day = date(o.season, MONTHS.index(found[2]) + 1, int(found[1]))
        assert sum(o.days[game] < day for game in o.played) == o.earlier
    elif "revisão" in period:
        assert games == {0}
    elif period.startswith("Na"):
        assert games == {int(re.sub(r"\D", "", period) or 1)}
    for clause in news.split("; "):
        if found := re.fullmatch(r"(.+) tomou a liderança (.+)", clause):
            assert o.one(found[1])["team"] == o.leader != o.one(found[2])["team"] == before[0]["team"], clause
        else:
            clubs, verb, places = re.fullmatch(r"(.+) (subiu|subiram|caiu|caíram) (\d+) posições", clause).groups()
            climb = int(places) if verb[0] == "s" else -int(places)
            assert o.names(clubs, verb[-1] == "u") == [club for club in o.order if climbs[club] == climb], clause
    return True


@says(r"(.+) dividem a liderança, com (\d+) pontos?\.")
def _shared_lead(o, clubs, points):
    return o.names(clubs, singular=False) == o.level_with_first() and int(points) == o.rows[0]["points"]


@says(r"A vantagem sobre (.+) está (no número de vitórias|no saldo de gols|nos gols marcados)\.")
def _tie_break(o, club, reason):
    first, second = o.rows[:2]
    words = {"points": "?", "wins": "vitórias", "goal_difference": "saldo", "goals_for": "marcados"}
    deciding = next(key for key in words if first[key] != second[key])
    return o.one(club) is second and words[deciding] in reason and first[deciding] > second[deciding]


@says(r"Os times têm entre (\d+) e (\d+) jogos\.")
def _uneven(o, fewest, most):
    played = [row["played"] for row in o.rows]
    return (int(fewest), int(most)) == (min(played), max(played))


@says(r"Cada time fez (\d+) jogos?\.")
def _even(o, games):
    return o.having("played", int(games)) == o.order


@says(r"Falta(m?) (\d+) rodadas?\.")
def _rounds_left(o, plural, rounds):
    return o.having("played", 38 - int(rounds)) == o.order and bool(plural) == (rounds != "1")


@says(r"(.+) (subiram para a Série A|subiram direto para a Série A|garantiram vaga no playoff de acesso)\.")
def _promoted(o, clubs, ending):
    places = slice(2, 6) if "playoff" in ending else slice(2 if "direto" in ending else 4)
    return not o.left and o.names(clubs) == o.order[places]


@says(r"(.+) já (garantiu|garantiram) (o acesso (?:direto )?à Série A|ao menos a vaga no playoff de acesso)\.")
def _sure_of_promotion(o, clubs, verb, prize):
    place = 6 if "playoff" in prize else 2 if "direto" in prize else 4
    return all(o.sure_of(club, place) for club in o.names(clubs, verb == "garantiu"))


@says(r"(.+) fecha a zona (de acesso direto|do playoff de acesso), com (.+)\.")
def _promotion_edge(o, club, zone, margin):
    return _edge(o, club, 6 if "playoff" in zone else 2, margin)


@says(r"(.+) (terminaram no|completaram o) G-(\d)\.")
def _final_zone(o, clubs, verb, size):
    return not o.left and o.names(clubs, singular=False) == o.order[0 if verb[0] == "t" else 4 : int(size)]


@says(r"(.+?) já (garantiu|garantiram) um lugar no G-(\d)\.")
def _qualified(o, clubs, verb, size):
    return all(o.sure_of(club, int(size)) for club in o.names(clubs, verb == "garantiu"))


@says(r"(.+) fecha o G-(\d), com (.+)\.")
def _edge(o, club, size, margin):
    return o.one(club) is o.rows[int(size) - 1] and o.is_margin(o.one(club), margin, o.rows[int(size)])


@says(r"(.+) (estão na zona de rebaixamento|foram rebaixados)\.")
def _bottom(o, clubs, verb):
    return o.names(clubs) == o.order[16:] and verb.startswith("estão") == bool(o.left)


@says(r"(.+) completa(m?) a zona de rebaixamento\.")
def _rest_of_bottom(o, clubs, plural):
    return o.names(clubs, not plural) == [club for club in o.order[16:] if not _is_relegated(o, club)]


@says(r"Primeiro time fora dela, (.+?) tem (.+)\.")
def _just_above(o, club, margin):
    return o.one(club) is o.rows[15] and o.is_margin(o.rows[15], margin, o.rows[16])


@says(r"(.+) escapou com (.+)\.")
def _escaped(o, club, margin):
    return not o.left and _just_above(o, club, margin)


@says(r"(.+) já não (pode|podem) escapar da queda\.")
def _relegated(o, clubs, verb):
    return all(_is_relegated(o, club) for club in o.names(clubs, verb == "pode"))


def _is_relegated(o, club):
    return sum(o.can_pass(club, other) for other in o.order if other != club) < 4 and club in o.final[16:]


@says(
    r"(.+?) (tem|dividem) o melhor ataque, com (\d+) gols? marcados?, "
    r"e a melhor defesa, (?:com (\d+)|sem nenhum) gols? sofridos?\."
)
def _both_records(o, clubs, verb, scored, conceded):
    return _goals(o, clubs, verb, "ataque", scored, "marcado") and _goals(o, clubs, verb, "defesa", conceded, "sofrido")


@says(
    r"(.+?) (tem|dividem) (o melhor ataque|a melhor defesa), "
    r"(?:com (\d+)|sem nenhum) gols? (marcado|sofrido)s?\."
)
def _goals(o, clubs, verb, title, goals, kind):
    figure, best, word = ("goals_for", max, "marcado") if "ataque" in title else ("goals_against", min, "sofrido")
    record = best(row[figure] for row in o.rows)
    return (o.names(clubs, verb == "tem"), int(goals or 0), kind) == (o.having(figure, record), record, word)


@says(r"(.+) não (perde|vence)(u|ram) nenhum jogo\.")
def _never(o, clubs, verb, ending):
    return set(o.names(clubs, ending == "u")) <= set(o.having("losses" if verb == "perde" else "wins", 0))


@says(r"(.+) aparece(m?) com (\d+) pontos? a (mais|menos) do que os seus resultados somam\.")
def _adjusted(o, clubs, plural, points, which):
    adjustment = int(points) * (1 if which == "mais" else -1)
    return o.names(clubs, not plural) == [club for club in o.order if o.adjustments.get(club) == adjustment]


@says(r"(?:A maior vitória|As maiores vitórias) da (\d+)ª rodada(, até aqui,)? (foi|foram) (.+)\.")
def _biggest_win(o, number, so_far, verb, wins):
    games = [game for game in o.played if o.rounds[game] == int(number)]
    widest = max(abs(game[1] - game[2]) for game in games)
    real = [game if game[1] > game[2] else game[::-1] for game in games if abs(game[1] - game[2]) == widest]
    told = [
        (o.one(winner)["team"], int(scored), int(conceded), o.one(loser)["team"])
        for scored, conceded, winner, loser in re.findall(r"o (\d+) a (\d+) (.+?) sobre (.+?)(?: e |$)", wins)
    ]
    latest = int(number) == o.round
    return told == real and latest and (verb == "foi") == (len(real) == 1) and bool(so_far) == (len(games) < 10)


@says(r"(.+ (?:os últimos|há) \d+ jogos)\.")
def _runs(o, clauses):
    for clause in clauses.split(", e "):
        if found := re.fullmatch(r"(.+) (vence|perde)(u|ram) os últimos (\d+) jogos", clause):
            outcomes = {1 if found[2] == "vence" else -1}
        else:
            found = re.fullmatch(r"(.+) não (vence|perde)(m?) há (\d+) jogos", clause)
            outcomes = {0, -1 if found[2] == "vence" else 1}
        clubs = o.names(found[1], found[3] in ("u", ""))
        assert all(o.run(club, outcomes) == int(found[4]) for club in clubs), clause
    return True
