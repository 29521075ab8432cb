"""Errors whose message is meant for the user: one line that names the cause."""

__all__ = ["ArgumentError", "KnowledgeError"]


class ArgumentError(ValueError):
    """An argument or a setting that cannot be used."""


class KnowledgeError(ArgumentError):
    """A mistake in a TOML file. The message gives the file, the key and the cause."""
