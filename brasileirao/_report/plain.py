"""The summary as plain text and as Markdown."""

import re
from collections.abc import Callable

from brasileirao._report.model import Report
from brasileirao._report.notices import credit, notices
from brasileirao._report.summary import summarise

#: What Markdown reads as markup anywhere, as a list at the start of a line, or as a bare link.
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$@]|^[-+=]|(?<=\w):(?=//)|(?<=www)\.")
_NUMBERED = re.compile(r"^(\d+)([.)])")


def to_text(report: Report) -> str:
    return _write(report, str, heading="", quote="")


def to_markdown(report: Report) -> str:
    return _write(report, _escaped, heading="# ", quote="> ")


def _write(report: Report, escape: Callable[[str], str], heading: str, quote: str) -> str:
    summary = summarise(report)
    blocks = [
        heading + escape(summary.title),
        *(quote + escape(f"Atenção. {notice}") for notice in notices(report)),
        *(escape(" ".join(paragraph)) for paragraph in summary.paragraphs),
        escape(credit(report)),
    ]
    return "\n\n".join(block for block in blocks if block) + "\n"


def _escaped(text: str) -> str:
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))
