"""Where a spider's starts come from. It takes one only when it has room for one more search."""

from scrapy.settings import BaseSettings

from brasileirao._search.arguments import Arguments
from brasileirao._sources.source import Source
from brasileirao.errors import ArgumentError


def source_of(arguments: Arguments, spider_name: str, settings: BaseSettings) -> Source:
    """Give the starts of the arguments, or those of the Redis that they name."""
    if not arguments.queue:
        return Source(arguments.starts)
    try:
        from brasileirao._sources.redis import RedisSource
    except ImportError:
        raise ArgumentError('start: Redis needs its extra: pip install ".[redis]"') from None
    return RedisSource(arguments.queue, spider_name, settings)
