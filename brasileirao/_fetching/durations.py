"""Settings that are lengths of time."""

from math import inf

from scrapy.settings import BaseSettings

from brasileirao import settings as defaults
from brasileirao.errors import ArgumentError


def seconds(settings: BaseSettings, name: str) -> float:
    try:
        value = float(settings.get(name, getattr(defaults, name)))
    except (ValueError, TypeError):
        value = 0
    if not 0 < value < inf:
        raise ArgumentError(f"{name}: give a number of seconds above 0")
    return value
