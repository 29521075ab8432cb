"""Get a whole season from a portal that shows a part of it at a time.

``links``, ``attributes``, ``scripts`` and ``data`` find the addresses that a page gives, and ``finding`` asks them all.
For each page, ``pages`` gathers the games and ``following`` hands the addresses to ``plan``.
``views`` does the same for what a browser shows. ``search`` runs one start's search, in which ``choosing`` takes each
next address from the plan, and ``lists`` keeps the games.
"""
