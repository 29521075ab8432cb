"""From a page's tables to its leagues: say what each table is, keep the official ones, and join their groups.

Start at ``survey.py``, which takes each step in turn: ``labels``, ``official``, ``groups``, ``gaps`` and
``main_league``. ``phases`` then picks among the leagues of one competition.
"""
