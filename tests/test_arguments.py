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
        ({"start": "two words"}, "start: .* neither an address nor"),
        ({"start": "http://a:b@portal.test:x"}, "start: 'http://portal.test:x'"),
        ({"start": "@absent.txt"}, "start: cannot read absent.txt"),
        ({"sensitivity": "-1"}, "sensitivity: '-1'"),
        ({"max_pages": "0"}, "max_pages: '0'"),
        ({"season": "last"}, "season: 'last'"),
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
