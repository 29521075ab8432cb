"""Read a folder of labelled pages: ``pages/<name>/page.*.gz`` beside ``expected.json``."""

import gzip
import json


def labelled_pages(corpus):
    for labels in sorted(corpus.glob("pages/*/expected.json")):
        body = gzip.decompress(next(labels.parent.glob("page.*.gz")).read_bytes())
        yield labels.parent.name, body, json.loads(labels.read_text("utf-8"))
