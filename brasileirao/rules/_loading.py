"""Load a spider's production rules: its own, those that navigate, and the user's."""

from collections.abc import Iterable
from importlib import import_module

from brasileirao.errors import ArgumentError
from brasileirao.rules import _navigation
from brasileirao.rules._engine import Production, declarations, productions_in


def load_productions(reading_module: str, user_modules: Iterable[str]) -> list[type[Production]]:
    """List the rules of these modules, in order. Raise ``ArgumentError`` for a user's module that cannot be used."""
    productions = [*productions_in(import_module(reading_module)), *productions_in(_navigation)]
    for name in user_modules:
        productions += _user_productions(name)
    return productions


def _user_productions(module: str) -> list[type[Production]]:
    """Load a user's rules, and check their declarations before any page is fetched."""
    try:
        productions = productions_in(import_module(module))
        for production in productions:
            declarations(production)
    except Exception as error:
        raise ArgumentError(f"BRASILEIRAO_RULES: cannot load {module}: {type(error).__name__}: {error}") from error
    if not productions:
        raise ArgumentError(f"BRASILEIRAO_RULES: {module} defines no Production with a then() method")
    return productions
