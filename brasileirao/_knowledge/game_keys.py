"""The words in the keys of a game's record."""

from functools import cache

from brasileirao._knowledge import files
from brasileirao._text import Phrases


class _Naming(files.Section):
    home: Phrases
    away: Phrases


class GameKeys(files.Section):
    """The lists of ``game_keys.toml``, where each is explained."""

    namings: list[_Naming]
    goals_key: Phrases
    final_key: Phrases
    not_final_key: Phrases
    shootout_key: Phrases
    date_key: Phrases
    not_date_key: Phrases
    time_key: Phrases
    state_key: Phrases
    started_key: Phrases
    over_key: Phrases
    not_flag_key: Phrases
    venue_key: Phrases
    not_name_key: Phrases
    event_key: Phrases
    teams_key: Phrases
    reference_key: Phrases
    vague_key: Phrases

    @property
    def side_words(self) -> list[tuple[Phrases, Phrases]]:
        """The home side's words and the away side's, in each naming."""
        return [(naming.home, naming.away) for naming in self.namings]


@cache
def game_keys() -> GameKeys:
    return files.read(files.shipped("game_keys.toml"), GameKeys)
