"""Give a game's day and hour in one zone, from what is printed and from its timestamp."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from brasileirao._matches.game import Game
from brasileirao.errors import ArgumentError

_HOUR = timedelta(hours=1)
_DAY = timedelta(days=1)
#: No zone is further than this from UTC.
_LARGEST_OFFSET = timedelta(hours=14)


@dataclass(frozen=True)
class Kickoff:
    """The three fields of a match that say when it starts."""

    date: str | None = None
    time: str | None = None
    #: In ISO 8601 with an offset, where the zone is known.
    instant: str | None = None


def zone_named(name: str) -> tzinfo:
    """Give the zone that has an IANA name, or raise ``ArgumentError``."""
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ArgumentError(f"timezone must be an IANA name such as America/Sao_Paulo, not {name!r}") from None


def kickoff_of(game: Game, zone: tzinfo | None = None) -> Kickoff:
    """Say when a game starts. What the page prints wins, and the timestamp fills in the rest.

    With ``zone``, zoned times are converted to it, and printed ones are taken to be in it.
    """
    if game.timestamp is None:
        return _as_printed(game, zone)
    if game.time:
        local = _in_printed_zone(game.timestamp, game.date, game.time)
        if local is None:
            return _as_printed(game, zone)
        return _at(local.astimezone(zone or local.tzinfo))
    moment = game.timestamp.astimezone(zone or game.timestamp.tzinfo)
    if game.date is None:
        shown = _at(moment.astimezone(zone or UTC))
        return Kickoff(shown.date, shown.time, moment.isoformat())
    if game.date == moment.date().isoformat():
        return _at(moment)
    # The timestamp's hour is of another day, so it is not in the zone of the printed day.
    is_near = abs(moment.date() - datetime.fromisoformat(game.date).date()) <= _DAY
    return Kickoff(game.date, None, moment.isoformat() if is_near else None)


def _at(moment: datetime) -> Kickoff:
    return Kickoff(moment.date().isoformat(), f"{moment:%H:%M}", moment.isoformat())


def _as_printed(game: Game, zone: tzinfo | None) -> Kickoff:
    own_zone = game.zone or zone
    if not (own_zone and game.date and game.time):
        return Kickoff(game.date, game.time)
    moment = datetime.fromisoformat(f"{game.date}T{game.time}").replace(tzinfo=own_zone)
    return _at(moment.astimezone(zone or own_zone))


def _in_printed_zone(timestamp: datetime, day: str | None, hour: str) -> datetime | None:
    """Move a timestamp to the zone in which it is the printed hour. ``None`` means that the two disagree.

    >>> _in_printed_zone(datetime(2024, 4, 17, 0, 30, tzinfo=UTC), None, "21:30").isoformat()
    '2024-04-16T21:30:00-03:00'
    """
    utc = timestamp.astimezone(UTC).replace(second=0, microsecond=0)
    if day:
        offset = datetime.fromisoformat(f"{day}T{hour}Z") - utc
    else:
        offset = datetime.combine(utc.date(), time.fromisoformat(hour), UTC) - utc
        offset = min(offset - _DAY, offset, offset + _DAY, key=abs)
    is_zone = abs(offset) <= _LARGEST_OFFSET and not offset % _HOUR
    if is_zone or offset == timestamp.utcoffset():
        return utc.astimezone(timezone(offset))
    return None
