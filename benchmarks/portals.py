"""Seeded, generated news portals with menus, articles and decoys, and one Série A table somewhere in each."""

import random

from tests.support.markup import html_table, link, page
from tests.support.seasons import ENGLISH, SERIE_B, WOMEN, league_of, table

WORDS = (
    "governo cidade time técnico vence perde empata final semana rodada torcida clube jogador contrato prazo mercado "
    "chuva escola saúde obra preço alta queda estreia volta treino reforço lesão ingresso estádio decisão após para com"
)
SECTIONS = ("Notícias", "Economia", "Política", "Cultura", "Mundo", "Carros", "Saúde", "Vídeos", "Classificados")
#: What a link that is a step towards the table may say. Some pass no rule well, and one is over the budget.
STEPS = (
    ("Esportes", "Esporte", "Seção de Esportes"),
    ("Futebol", "Futebol nacional", "Mais futebol"),
    ("Brasileirão", "Campeonato Brasileiro", "Série A", "Campeonatos"),
    ("Tabela", "Classificação", "Tabela e jogos", "Veja a classificação atualizada"),
)
#: Links in and around stories that have the right words and lead only to more stories.
LURES = ("Futebol", "Brasileirão", "Tabela", "Classificação", "Campeonato", "Futebol hoje", "Tabela da Copa", "Esporte")


class Portal:
    def __init__(self, seed):
        self.seed = seed
        rng = random.Random(seed)
        steps = [texts for depth, texts in enumerate(STEPS) if depth == 3 or rng.random() < 0.75]
        self.path = [rng.choice(texts) for texts in steps]
        # Half the portals have addresses that say nothing.
        self.speaking = rng.random() < 0.5

    @property
    def shortest(self):
        return len(self.path) + 1

    def _href(self, kind, number, text):
        slug = "-".join(text.lower().split()) if self.speaking else "p"
        return f"/{kind}{number}/{slug}"

    def get(self, path):
        """Give the page at a path. Every page is made from the seed and its own address."""
        head = path.split("/")[1] or "s0"
        kind, number = head[0], int(head[1:])
        rng = random.Random(f"{self.seed} {head}")
        if kind == "s" and number == len(self.path):
            return self._frame(rng, "Classificação", html_table(table(2023, 200)))
        if kind == "d":
            return self._frame(rng, "Classificação", html_table(league_of((SERIE_B, WOMEN, ENGLISH)[number % 3])))
        return self._article(rng) if kind == "a" else self._section(rng, number if kind == "s" else None)

    def _words(self, rng, least, most):
        return " ".join(rng.choices(WORDS.split(), k=rng.randint(least, most))).capitalize()

    def _lure(self, rng):
        """Most lead to an article, and the rest to a list of articles, as a tag does."""
        text = rng.choice(LURES)
        return link(text, self._href(rng.choice("aat"), rng.randrange(40), text))

    def _frame(self, rng, title, main):
        menu = [link(name, self._href("t", 100 + n, name)) for n, name in enumerate(SECTIONS)]
        menu.append(link(self.path[0], self._href("s", 1, self.path[0])))
        items = "".join(f"<li>{entry}</li>" for entry in menu)
        footer = f"<footer><p>{self._words(rng, 6, 12)}</p></footer>"
        return page(f"<header><nav><ul>{items}</ul></nav></header><main>{main}</main>{footer}", title=title)

    def _story(self, rng):
        headline = self._words(rng, 7, 12)
        href = self._href("a", 40 + rng.randrange(400), headline)
        kicker = self._lure(rng) if rng.random() < 0.06 else ""
        summary = f"<time>há 2 horas</time><p>{self._words(rng, 14, 22)}</p>"
        return (
            f'<article>{kicker}<a href="{href}"><img src="f.jpg"></a><h2>{link(headline, href)}</h2>{summary}</article>'
        )

    def _section(self, rng, depth):
        links = []
        if depth:
            decoys = (
                "Série B",
                "Futebol feminino",
                "Futebol internacional",
                "Futebol de areia",
                "Tabela Fipe",
                "Tabelas",
            )
            links = [link(t, self._href("d", rng.randrange(30), t)) for t in rng.sample(decoys, rng.randint(0, 3))]
            links.append(link(self.path[depth], self._href("s", depth + 1, self.path[depth])))
            rng.shuffle(links)
        teaser = html_table(table(2023, 200)[:4]) if depth and rng.random() < 0.3 else ""
        stories = "".join(self._story(rng) for _ in range(rng.randint(18, 36)))
        submenu = "".join(f"<li>{entry}</li>" for entry in links)
        return self._frame(rng, self.path[depth - 1] if depth else "Portal", f"<ul>{submenu}</ul>{stories}{teaser}")

    def _article(self, rng):
        headline = self._words(rng, 8, 12)
        paragraphs = [f"<p>{self._words(rng, 35, 70)}.</p>" for _ in range(rng.randint(7, 14))]
        tags = "".join(f"<li>{self._lure(rng)}</li>" for _ in range(rng.randint(0, 3)))
        # Some articles do end with a link to the table.
        shortcut = link("Tabela", self._href("s", len(self.path), self.path[-1])) if rng.random() < 0.1 else ""
        body = f"<h1>{headline}</h1><time>ontem</time><img src='f.jpg'><div>{''.join(paragraphs)}</div>"
        return self._frame(rng, headline, f"<article>{body}{shortcut}<ul>{tags}</ul></article>")
