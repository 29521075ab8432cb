"""Get a whole season from a portal that shows a part of it at a time.

``links``, ``attributes``, ``scripts`` and ``data`` find the addresses that a page gives, and ``finding`` asks them all.
``plan`` chooses the next address, and ``search`` runs one start's search with it.
"""
