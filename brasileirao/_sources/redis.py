"""Starts that several workers take from one scrapy-redis list.

scrapy-redis's own spider deletes a start as it takes it, so a worker that dies loses it. Here a start moves to a
list of the worker's own, and is deleted only when that worker's feeds are written. Any worker puts back the
list of one whose lease has run out.
"""

import asyncio
import json
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any
from uuid import uuid4

from redis import RedisError
from scrapy.settings import BaseSettings
from scrapy_redis import connection, defaults

from brasileirao._download.durations import seconds
from brasileirao._search.starts import Start, read_address, without_credentials
from brasileirao._sources.source import Source
from brasileirao._text import tidy
from brasileirao.errors import ArgumentError

logger = logging.getLogger(__name__)

#: How often a worker renews its lease and looks for work. A short lease is renewed at least three times over.
_BEAT_SECONDS = 1.0


class RedisSource(Source):
    """One worker's share of the list. Raises ``ArgumentError`` if the list cannot be read."""

    def __init__(self, url: str, spider_name: str, settings: BaseSettings) -> None:
        super().__init__(())
        self._lease = seconds(settings, "BRASILEIRAO_LEASE")
        self._linger = seconds(settings, "MAX_IDLE_TIME_BEFORE_CLOSE")
        self._queue = settings.get("REDIS_START_URLS_KEY", defaults.START_URLS_KEY).replace("%(name)s", spider_name)
        self._shown = without_credentials(url).partition("?")[0]
        self._workers = f"{self._queue}:workers"
        self._id = uuid4().hex
        #: By Redis's clock, so that workers can compare. 0 while there is work in hand.
        self._idle_since = 0.0
        self._broken = False
        options = defaults.REDIS_PARAMS | settings.getdict("REDIS_PARAMS") | {"decode_responses": False}
        try:
            self._redis: Any = connection.get_redis(**options | {"url": url})
            self._redis.llen(self._queue)
        except (RedisError, ValueError, TypeError) as error:
            cause = error if isinstance(error, RedisError) else "not an address of Redis"
            raise ArgumentError(f"start: cannot read the list {self._queue} at {self._shown}: {cause}") from None

    def open(self, wake: Callable[[], object], fail: Callable[[], object]) -> None:
        """Take a lease, and keep renewing it."""
        self._wake = wake
        self._fail = fail
        self._beat()

    def take(self) -> Start | None:
        """Move the list's first usable entry to this worker's own, and give it."""
        with self._guarded():
            while not self._broken:
                entry = self._move(self._queue, self._taken(self._id), "LEFT", "RIGHT")
                if entry is None:
                    break
                start = _read_entry(entry, self._queue)
                if start:
                    self._mark_busy()
                    return start
        return None

    def is_over(self) -> bool:
        """Stay until every other worker has been seen alive and idle, since its starts may yet come back."""
        with self._guarded():
            if not self._broken:
                self._idle_since = self._idle_since or self._now()
                has_lingered = self._now() - self._idle_since >= self._linger
                return has_lingered and self._others_are_idle() and not self._redis.llen(self._queue)
        return True

    def close(self, exported: bool) -> None:
        """Delete the starts that this worker took or, if their rows are not in its feeds, give them back."""
        self._timer.cancel()
        with self._guarded():
            if not self._broken:
                if exported:
                    self._redis.delete(self._taken(self._id))
                self._dismiss(self._id)

    def _mark_busy(self) -> None:
        """Tell the other workers at once that this one has work again."""
        if self._idle_since:
            self._idle_since = 0
            self._renew()

    def _others_are_idle(self) -> bool:
        """Tell whether every other worker has been alive and idle since this one ran out of work."""
        others = [worker for worker in self._members() if worker != self._id]
        return all(float(self._redis.get(self._alive(worker)) or 0) > self._idle_since for worker in others)

    def _beat(self) -> None:
        """Renew the lease, put back the starts of workers whose lease has run out, and set the next beat."""
        self._timer = asyncio.get_running_loop().call_later(min(_BEAT_SECONDS, self._lease / 3), self._again)
        with self._guarded():
            self._renew()
            for worker in self._members():
                if self._redis.exists(self._alive(worker)):
                    continue
                count = self._dismiss(worker)
                if count:
                    logger.warning("A worker is gone; starts put back in %s: %d", self._queue, count)

    def _again(self) -> None:
        if not self._broken:
            self._beat()
            self._wake()

    def _renew(self) -> None:
        """The lease holds the last moment at which this worker was alive and idle."""
        value = self._now() if self._idle_since else 0
        lease = self._redis.pipeline().set(self._alive(self._id), value, px=max(1, int(self._lease * 1000)))
        lease.sadd(self._workers, self._id).execute()

    def _dismiss(self, worker: str) -> int:
        """Put a worker's starts back at the head of the queue. Each move is atomic, so a death here loses none."""
        count = 0
        while self._move(self._taken(worker), self._queue, "RIGHT", "LEFT") is not None:
            count += 1
        self._redis.pipeline().srem(self._workers, worker).delete(self._alive(worker)).execute()
        return count

    def _move(self, source: str, target: str, out_of: str, into: str) -> bytes | None:
        """Move an entry between two lists, and give it. ``None`` means that there was none."""
        entry: bytes | None = self._redis.lmove(source, target, out_of, into)
        return entry

    def _members(self) -> list[str]:
        return [worker.decode() for worker in self._redis.smembers(self._workers)]

    def _now(self) -> float:
        whole, micro = self._redis.time()
        return float(whole + micro / 1e6)

    def _taken(self, worker: str) -> str:
        """Give the key of the list of the starts that a worker has taken."""
        return f"{self._queue}:taken:{worker}"

    def _alive(self, worker: str) -> str:
        """Give the key of a worker's lease."""
        return f"{self._queue}:alive:{worker}"

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """End the crawl as failed if Redis is lost inside the block."""
        try:
            yield
        except RedisError as error:
            logger.error("Lost Redis at %s, which keeps this worker's starts for another: %s", self._shown, error)
            self._broken = True
            self._fail()


def _read_entry(entry: bytes, queue: str) -> Start | None:
    """An address, or scrapy-redis's ``{"url": ...}``. Never a file: the queue must not read a worker's disk."""
    try:
        text = entry.decode().strip()
        if text.startswith("{"):
            text = str(json.loads(text)["url"])
        return read_address(text, queue)
    except ArgumentError as error:
        logger.warning("Skipped an entry of %s", tidy(str(error)))
    except (ValueError, KeyError, RecursionError):
        logger.warning('Skipped an entry of %s: neither an address nor {"url": ...}', queue)
    return None
