"""The features of the shipped model. Amounts are logarithms, and the rest are shares from 0 to 1."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from math import log1p
from operator import attrgetter

from brasileirao._page.tree import Element
from brasileirao._pagetype import outline as kinds
from brasileirao._pagetype.outline import FRAME, HEADING, HEADLINE, IMAGE, INLINE, LINK, Box, Outline, outline_of

#: Raise it whenever a feature changes its meaning, so that older model files are refused and not misread.
FEATURES_VERSION = 1

#: A block of this length holds a whole sentence.
SENTENCE = 80
#: Upper limits of the lengths of link texts: a word, a menu entry, a name, a short and a long headline.
LINK_LENGTHS = (10, 20, 30, 50, 90)
#: Upper limits of the lengths of blocks: a label, a caption, a teaser, a short and a long paragraph.
BLOCK_LENGTHS = (25, 80, 160, 300, 600)
#: Upper limits of the lengths of addresses: a section's is short, a story's carries a date or a title.
ADDRESS_LENGTHS = (20, 50, 80)
#: Paragraphs of one text are at most this many elements apart: a figure or an advertisement fits between.
RUN_GAP = 12
#: Two alike may be chance; three are a list.
REPEATS = 3
#: How finely the page is cut to see whether headlines are all over it or in one corner.
SLICES = 10

_COUNTED_TAGS = {
    "images": ("img", "picture", "amp-img"),
    "h1": ("h1",),
    "h2": ("h2",),
    "h3": ("h3",),
    "small_headings": ("h4", "h5", "h6"),
    "paragraphs": ("p",),
    "items": ("li",),
    "cells": ("td", "th"),
    "breaks": ("br",),
    "articles": ("article",),
    "sections": ("section",),
    "times": ("time",),
    "figures": ("figure", "figcaption"),
    "quotes": ("blockquote",),
    "frames": ("iframe",),
    "forms": ("form",),
    "inputs": ("input",),
    "buttons": ("button",),
    "choices": ("select", "label"),
    "code": ("pre", "code"),
    "emphasis": ("b", "strong", "em", "i"),
}
#: Siblings have the same shape when they have the same tag and hold the same of these.
_SHAPE = LINK | IMAGE | HEADING

Features = Iterator[tuple[str, float]]


class _Parts:
    """A page's boxes, sorted once into the groups that the features measure."""

    def __init__(self, outline: Outline) -> None:
        self.tags, self.boxes, self.prose = outline.tags, outline.boxes, outline.prose
        self.page, self.elements = self.boxes[-1], len(self.tags)
        self.links = [box for box in self.boxes if box.kind == LINK | INLINE]
        others = sorted([box for box in self.boxes if not box.kind & INLINE], key=attrgetter("index"))
        self.headings = [box for box in others if box.kind & HEADING and box.chars]
        self.articles = [box for box in others if box.kind == kinds.ARTICLE]
        sentences = [box for box in others if box.prose >= SENTENCE]
        self.paragraphs = [box for box in sentences if not box.around & FRAME]
        running_text = {box.index for box in sentences}
        #: The links that are entries by themselves, and not within running text.
        self.entries = [box for box in self.links if box.block not in running_text]
        self.headlines = [box for box in self.entries if box.chars >= HEADLINE]


def structural_features(root: Element) -> dict[str, float]:
    """Every page gives the same names, in the same order."""
    parts = _Parts(outline_of(root))
    groups = _size, _links, _addresses, _headlines, _headings, _blocks, _runs, _main_text, _repeats
    return dict(chain.from_iterable(group(parts) for group in groups))


def _size(parts: _Parts) -> Features:
    """Measure how much the page has, and of which tags."""
    page, tags = parts.page, Counter(parts.tags)
    yield "elements", log1p(parts.elements)
    yield "chars", log1p(page.chars)
    yield "chars_per_element", log1p(page.chars / parts.elements)
    yield "link_density", _share(page.linked, page.chars)
    for name, group in _COUNTED_TAGS.items():
        yield f"tag_{name}", log1p(sum(tags.get(tag, 0) for tag in group))
    yield "one_h1", float(tags["h1"] == 1)


def _links(parts: _Parts) -> Features:
    """Measure the links' texts, and where the links are."""
    links = parts.links
    lengths = sorted(box.chars for box in links if box.chars)
    yield "links", log1p(len(links))
    yield "link_length_mean", log1p(_mean(lengths))
    yield "link_length_median", log1p(_median(lengths))
    for name, count in _histogram(lengths, LINK_LENGTHS):
        yield f"links_{name}", _share(count, len(lengths))
    yield "links_with_image", _share(sum(bool(box.holds & IMAGE) for box in links), len(links))
    yield "links_in_items", _share(sum(bool(box.around & kinds.ITEM) for box in links), len(links))
    yield "links_in_frame", _share(sum(bool(box.around & FRAME) for box in links), len(links))
    yield "links_in_sentences", _share(len(links) - len(parts.entries), len(links))


def _addresses(parts: _Parts) -> Features:
    """Measure the links' addresses. A portal links to one story from both its picture and its headline."""
    addresses = [box.address for box in parts.links]
    lengths = sorted(map(len, addresses))
    for name, count in _histogram(lengths, ADDRESS_LENGTHS):
        yield f"addresses_{name}", _share(count, len(lengths))
    pictured = {box.address for box in parts.links if box.holds & IMAGE}
    told = {box.address for box in parts.links if box.chars >= HEADLINE}
    yield "addresses_distinct", _share(len(set(addresses)), len(lengths))
    yield "pictured_headlines", log1p(len(pictured & told))
    yield "pictured_without_headline", log1p(len(pictured - told))
    yield "headline_address_length", log1p(_median(sorted(map(len, told))))


def _headlines(parts: _Parts) -> Features:
    """Measure the long links that stand by themselves, of which a portal is made."""
    headlines = parts.headlines
    inner = [box for box in headlines if not box.around & FRAME]
    yield "headlines", log1p(len(headlines))
    yield "headlines_unframed", log1p(len(inner))
    yield "headline_text", _share(sum(box.chars for box in inner), parts.page.chars)
    yield "headline_links", _share(len(inner), len(parts.links))
    yield "headline_spread", len({box.index * SLICES // parts.elements for box in inner}) / SLICES
    yield "headline_parents", log1p(len({box.block for box in inner}))


def _headings(parts: _Parts) -> Features:
    """Measure the headings. A portal's are links, and an article's are not."""
    headings = parts.headings
    linked = [box for box in headings if box.linked * 2 > box.chars]
    plain = [box for box in headings if box.linked * 2 <= box.chars]
    long = [box for box in linked if box.chars >= HEADLINE]
    yield "linked_headings", log1p(len(linked))
    yield "linked_headings_share", _share(len(linked), len(headings))
    yield "linked_headings_long", log1p(len(long))
    yield "linked_headings_large", log1p(sum(box.tag in ("h1", "h2") for box in long))
    yield "linked_heading_length", log1p(_mean([box.chars for box in linked]))
    yield "plain_headings", log1p(len(plain))
    yield "plain_heading_length", log1p(_mean([box.chars for box in plain]))
    title = max((box.chars for box in plain if box.kind & kinds.TITLE), default=0)
    yield "title_length", log1p(title)
    yield "title_is_headline", float(title >= HEADLINE)


def _blocks(parts: _Parts) -> Features:
    """Measure the text outside links, block by block."""
    lengths = sorted(chain.from_iterable(parts.prose.values()))
    prose = sum(lengths)
    yield "prose", log1p(prose)
    yield "longest_block", log1p(max(lengths, default=0))
    start = 0
    for name, count in _histogram(lengths, BLOCK_LENGTHS):
        yield f"blocks_{name}", log1p(count)
        yield f"prose_{name}", _share(sum(lengths[start : start + count]), prose)
        start += count
    for name, kind in (("paragraphs", kinds.PARAGRAPH), ("items", kinds.ITEM), ("articles", kinds.ARTICLE)):
        yield f"prose_in_{name}", _share(sum(sum(own) for around, own in parts.prose.items() if around & kind), prose)
    largest = max((box.chars - box.linked for box in parts.articles), default=0)
    yield "prose_in_one_article", _share(largest, prose)


def _runs(parts: _Parts) -> Features:
    """An article's paragraphs follow each other. A portal's have headlines between them."""
    paragraphs = parts.paragraphs
    runs = [[box.prose] for box in paragraphs[:1]]
    places = sorted(box.index for box in parts.headlines)
    teasers = 0
    for before, box in pairwise(paragraphs):
        parted = bisect_left(places, before.index) < bisect_left(places, box.index)
        teasers += parted
        if parted or box.index - before.index - before.children > RUN_GAP:
            runs.append([])
        runs[-1].append(box.prose)
    longest = max(runs, key=sum, default=[])
    yield "runs", log1p(len(runs))
    yield "run_paragraphs", log1p(max(map(len, runs), default=0))
    yield "run_chars", log1p(sum(longest))
    yield "run_of_page", _share(sum(longest), parts.page.chars)
    yield "run_of_paragraphs", _share(sum(longest), sum(map(sum, runs)))
    yield "teasers", log1p(teasers)
    yield "teasers_share", _share(teasers, len(paragraphs))


def _main_text(parts: _Parts) -> Features:
    """The main text is the largest group of paragraphs that have one parent."""
    paragraphs, headlines = parts.paragraphs, parts.headlines
    families: defaultdict[int, list[Box]] = defaultdict(list)
    for box in paragraphs:
        families[box.parent].append(box)
    main = max(families.values(), key=_prose, default=[])
    holder, first, last = parts.page, 0, 0
    if main:
        holder = next(box for box in parts.boxes if box.index == main[0].parent)
        first, last = main[0].index, main[-1].index
    chars = _prose(main)
    yield "main_chars", log1p(chars)
    yield "main_paragraphs", log1p(len(main))
    yield "main_of_page", _share(chars, parts.page.chars)
    yield "main_of_paragraphs", _share(chars, _prose(paragraphs))
    yield "main_of_holder", _share(chars, holder.chars)
    yield "main_link_density", _share(holder.linked, holder.chars)
    yield "main_start", first / parts.elements
    yield "main_span", (last - first) / parts.elements
    yield "main_in_article", float(bool(holder.around & kinds.ARTICLE))
    yield "main_rivals", log1p(len(families))
    yield "headlines_before_main", log1p(sum(box.index < first and not box.around & FRAME for box in headlines))
    yield from _main_title(parts, first)


def _main_title(parts: _Parts, first: int) -> Features:
    """Measure the title of the text that starts at ``first``: the last ``h1`` above it, or else the last heading."""
    above = [box for box in parts.headings if box.index < first]
    titles = [box for box in above if box.kind & kinds.TITLE] or above
    chars, linked, distance = 0, 0, parts.elements
    if titles:
        title = titles[-1]
        chars, linked, distance = title.chars, title.linked, first - title.index
    yield "headings_before_main", log1p(len(above))
    yield "main_title_length", log1p(chars)
    yield "main_title_linked", _share(linked, chars)
    yield "main_title_distance", log1p(distance)


def _repeats(parts: _Parts) -> Features:
    """Siblings of one shape are a list: of stories, of products, of posts or of menu entries."""
    groups: defaultdict[tuple[int, str, int], list[Box]] = defaultdict(list)
    for box in parts.boxes[:-1]:
        if _may_be_an_entry(box):
            groups[box.parent, box.tag, box.holds & _SHAPE].append(box)
    lists = [group for group in groups.values() if len(group) >= REPEATS and not group[0].kind & kinds.PARAGRAPH]
    for name, kind in (("any", LINK), ("pictured", IMAGE), ("headed", HEADING), ("timed", kinds.TIME)):
        chosen = [group for group in lists if group[0].holds & kind]
        yield f"repeats_{name}", log1p(sum(map(len, chosen)))
        yield f"repeats_{name}_text", _share(max(map(_chars, chosen), default=0), parts.page.chars)
    yield "repeats_with_controls", log1p(sum(len(group) for group in lists if group[0].holds & kinds.CONTROL))
    largest = max(lists, key=lambda group: (_chars(group), -group[0].index), default=[])
    yield "repeat_members", log1p(len(largest))
    yield "repeat_member_chars", log1p(_mean([box.chars for box in largest]))
    yield "repeat_link_density", _share(sum(box.linked for box in largest), _chars(largest))


def _may_be_an_entry(box: Box) -> bool:
    """An entry of a list has parts, a link and a headline's worth of text, and is not in the site's frame."""
    if box.chars < HEADLINE or not box.children:
        return False
    return bool(box.holds & LINK) and not box.around & FRAME


def _histogram(ordered: Sequence[int], limits: Sequence[int]) -> Iterator[tuple[str, int]]:
    """Count the sorted values between each limit and the next."""
    cuts = [0, *(bisect_left(ordered, limit) for limit in limits), len(ordered)]
    for low, (start, end) in zip((0, *limits), pairwise(cuts), strict=True):
        yield f"from_{low}", end - start


def _prose(boxes: Iterable[Box]) -> int:
    return sum(box.prose for box in boxes)


def _chars(boxes: Iterable[Box]) -> int:
    return sum(box.chars for box in boxes)


def _share(part: float, whole: float) -> float:
    if not whole:
        return 0.0
    return min(part / whole, 1.0)


def _mean(values: Sequence[int]) -> float:
    if not values:
        return 0.0
    return sum(values) / len(values)


def _median(ordered: Sequence[int]) -> float:
    if not ordered:
        return 0.0
    return ordered[len(ordered) // 2]
