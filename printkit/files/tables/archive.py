"""The zip file of XML that both kinds of workbook are, read within limits."""

import io
import zipfile
from typing import NoReturn
from xml.etree.ElementTree import Element, TreeBuilder, XMLParser

from printkit import limits
from printkit.errors import InputError

_START = 64_000  # bytes, which hold a sheet's first rows


class Archive:
    """A workbook's parts. Only those that are read count against the limits."""

    def __init__(self, content: bytes) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(content))
        self._parts = {part.filename.lower().replace("\\", "/"): part for part in self._zip.infolist()}
        self._bytes = self._nodes = 0

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def parse(self, name: str, *, only_start: bool = False) -> Element:
        """Return the tree of a part, or of its first few elements."""
        part = self._parts[name.lower()]
        # Python unpacks the other methods with no bound, and no spreadsheet uses them.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile
        with self._zip.open(part) as file:
            xml = file.read(_START if only_start else limits.WORKBOOK_BYTES + 1)
        self._bytes += len(xml)
        if self._bytes > limits.WORKBOOK_BYTES:
            raise InputError("tables.too_large", megabytes=limits.WORKBOOK_BYTES // limits.MEGABYTE)
        self._nodes += xml.count(b"<") - xml.count(b"</") + xml.count(b"=")
        if self._nodes > limits.WORKBOOK_NODES:
            raise InputError("tables.too_many_nodes", most=limits.WORKBOOK_NODES)
        builder = _Builder()
        parser = XMLParser(target=builder)
        parser.feed(xml)
        root: Element | None = builder.close() if only_start else parser.close()
        if root is None:
            raise zipfile.BadZipFile
        return root


class _Builder(TreeBuilder):
    def doctype(self, *_: object) -> NoReturn:
        """Refuse a DOCTYPE, whose entities could multiply the text."""
        raise zipfile.BadZipFile
