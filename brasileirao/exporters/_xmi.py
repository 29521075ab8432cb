"""Teams, Standings and Matches as XMI 2.0: instances of the model in ``brasileirao.ecore``."""

from dataclasses import astuple
from typing import IO, Any

from lxml import etree
from scrapy.exporters import BaseItemExporter

from brasileirao._text import tidy
from brasileirao.items import Match, Standing, Team

_XMI = "http://www.omg.org/XMI"
_MODEL = "urn:brasileirao:model:1"
_ID = f"{{{_XMI}}}id"


class XmiExporter(BaseItemExporter):
    """Items of other classes are not in the model, and are left out."""

    def __init__(self, file: IO[bytes], **kwargs: Any) -> None:
        super().__init__(dont_fail=True, **kwargs)
        self._file = file
        namespaces = {"xmi": _XMI, "brasileirao": _MODEL}
        self._root = etree.Element(f"{{{_XMI}}}XMI", {f"{{{_XMI}}}version": "2.0"}, nsmap=namespaces)
        self._teams: dict[tuple[object, ...], etree._Element] = {}
        self._count = 0

    def export_item(self, item: Any) -> None:
        if isinstance(item, Team):
            self._team(item)
        elif isinstance(item, Match):
            self._instance(item)
        elif isinstance(item, Standing):
            team, standing = self._team(item.team), self._instance(item)
            team.set("standings", f"{team.get('standings', '')} {standing.get(_ID)}".lstrip())

    def finish_exporting(self) -> None:
        self._file.write(etree.tostring(self._root, encoding="UTF-8", xml_declaration=True, pretty_print=True))

    def _team(self, team: Team) -> etree._Element:
        """Give a team's element, which is written once."""
        key = astuple(team)
        if key not in self._teams:
            self._teams[key] = self._instance(team)
        return self._teams[key]

    def _instance(self, item: Team | Standing | Match) -> etree._Element:
        """Add an item's element. A Team is referred to by its id, and a list or a mapping becomes children."""
        self._count += 1
        kind = type(item).__name__
        element = etree.Element(f"{{{_MODEL}}}{kind}", {_ID: f"{kind.lower()}{self._count}"})
        for name, value in vars(item).items():
            if isinstance(value, Team):
                element.set(name, self._team(value).attrib[_ID])
            elif isinstance(value, list):
                for entry in value:
                    etree.SubElement(element, name).text = _text(entry)
            elif isinstance(value, dict):
                for header, entry in value.items():
                    etree.SubElement(element, name, header=_text(header), value=_text(entry))
            elif value is not None:
                element.set(name, _text(value))
        self._root.append(element)
        return element


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return tidy(str(value))
