from zoneinfo import ZoneInfo

import pytest

from brasileirao._search.arguments import Arguments
from brasileirao.errors import ArgumentError


@pytest.mark.parametrize(
    ("start", "url", "alternative"),
    [
        ("portal.test", "https://portal.test/", "http://portal.test/"),
        (" portal.test/a/tabela.html ", "https://portal.test/a/tabela.html", "http://portal.test/a/tabela.html"),
        ("localhost:8000/?de=a@b.test", "http://localhost:8000/?de=a@b.test", None),
        ("localhost:8000", "http://localhost:8000/", None),
        ("HTTP://portal.test/série a", "http://portal.test/s%C3%A9rie%20a", None),
    ],
)
def test_starts(start, url, alternative):
    (parsed,) = Arguments.parse({"start": start, "_job": "7"}).starts
    assert (parsed.url, parsed.alternative) == (url, alternative)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"start": "ftp://portal.test"}, "start: .* is not http"),
        ({"start": "2023"}, "start: '2023' is neither an address nor"),
        ({"start": "two words"}, "start: .* neither an address nor"),
        ({"start": "http://a:b@portal.test:x"}, "start: 'http://portal.test:x'"),
        ({"start": "@absent.txt"}, "start: cannot read absent.txt"),
        ({"sensitivity": "-1"}, "sensitivity: '-1'"),
        ({"max_pages": "0"}, "max_pages: '0'"),
        ({"season": "last"}, "season: 'last'"),
        ({"season": "2025-2003"}, "season: '2025-2003' ends before it begins"),
        ({"season": "2019/2021"}, "season: .* write 2019-2021 for a range, or 2019,2021 for two"),
        ({"season": "2019,all"}, "season: 'all' is not a year"),
        ({"competition": "any,serie-b"}, "competition: any cannot be part of a list"),
        ({"competition": " , "}, "competition: the list is empty"),
        ({"round": "0"}, "round: '0' is not a number from 1 up"),
        ({"round": "9-3"}, "round: '9-3' ends before it begins"),
        ({"round": "1,5"}, "round: '1,5' has a gap"),
        ({"timezone": "America/Sao_Paolo"}, "timezone: .* did you mean America/Sao_Paulo"),
        ({"timezone": "-03:00"}, "timezone: '-03:00' is not an IANA name such as"),
        ({"changes": "1"}, "changes: needs -a memory"),
        ({"changes": "2", "memory": "m.db"}, "changes: '2' is neither 0 nor 1"),
        ({"strategy": "fast"}, "strategy: 'fast' is none of best-first, paper"),
        ({"items": ""}, "items: the value is empty"),
        ({"max-pages": "3"}, "did you mean max_pages"),
    ],
)
def test_bad_arguments(given, message):
    with pytest.raises(ArgumentError, match=message):
        Arguments.parse({"start": "portal.test"} | given)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_of_starts_gives_each_page_once(tmp_path, encoding):
    lines = ["# portals", "", "https://a.test", "a.test/ # again", "https://A.test/#topo", "https://a.test/#/tabela"]
    (file := tmp_path / "starts").write_bytes("\r\n".join(lines).encode(encoding))
    starts = Arguments.parse({"start": f"@{file}"}).starts
    assert [start.url for start in starts] == ["https://a.test/", "https://a.test/#/tabela"]


@pytest.mark.parametrize(
    ("given", "name", "value"),
    [
        ({"season": 2024}, "season", 2024),
        ({"season": "2023-2024"}, "season", 2023),
        ({"season": "2023/24"}, "season", 2023),
        ({"season": "2003 – 2005"}, "seasons", (2003, 2004, 2005)),
        ({"season": "2021, 2019,2021"}, "seasons", (2019, 2021)),
        ({"season": range(2023, 2025)}, "seasons", (2023, 2024)),
        ({"season": "ALL"}, "seasons", "all"),
        ({"competition": "Paulistão"}, "competition", "Paulistão"),
        ({"competition": ["serie-a", "serie-b"]}, "competitions", ("serie-a", "serie-b")),
        ({"phase": "All"}, "phase", "all"),
        ({"phase": "Taça Rio"}, "phase", "Taça Rio"),
        ({"round": 7}, "round", range(7, 8)),
        ({"round": "1-2"}, "round", range(1, 3)),
        ({"round": range(1, 20)}, "round", range(1, 20)),
        ({"round": "Current"}, "round", "current"),
        ({"timezone": ZoneInfo("Etc/GMT+3")}, "timezone", ZoneInfo("Etc/GMT+3")),
        ({"changes": True, "memory": "m.db"}, "changes", True),
        ({"changes": "0"}, "changes", False),
        ({"max_pages": 60}, "max_pages_given", True),
        ({"max_pages": None}, "max_pages_given", False),
    ],
)
def test_values_as_typed_or_as_python_objects(given, name, value):
    assert getattr(Arguments.parse({"start": "portal.test"} | given), name) == value
