"""Making the files themselves: the same bytes as the command writes."""

import os
import zipfile
from contextlib import closing
from itertools import groupby
from operator import itemgetter

from printkit.progress import tracked
from printkit.web.call import Call, Json, Offered
from printkit.web.making import Made, make
from printkit.web.user_files import plain_name

_MOST_LISTED = 8
_PACKED_ALREADY = (".png", ".pdf")


def download(call: Call) -> Json:
    made = make(call)
    files = _offered(call, made)
    main = files[0] if len(files) == 1 else _zipped(call, f"{made.product.product.name}.zip", files)
    listed = list(map(call.link, files)) if len(files) <= _MOST_LISTED else []
    return {**call.link(main), "files": listed, "warnings": made.warnings()}


def _offered(call: Call, made: Made) -> list[Offered]:
    """A long file comes in pieces, which may take turns with those of another."""
    product, keys = made.product, dict[str, str]()
    with closing(product.files(call.progress)) as files:
        for ending, pieces in groupby(files, itemgetter(0)):
            if ending not in keys:
                keys[ending] = call.keep(b"")
            with call.store.downloads.path(keys[ending]).open("r+b") as file:
                file.seek(0, os.SEEK_END)
                file.writelines(content for _, content in pieces)
    stem = "" if made.arguments.get("export") else product.product.name
    return [Offered(plain_name(stem + ending), key) for ending, key in keys.items()]


def _zipped(call: Call, name: str, files: list[Offered]) -> Offered:
    with (
        call.store.downloads.path(key := call.keep(b"")).open("wb") as file,
        zipfile.ZipFile(file, "w") as archive,
    ):
        for each in tracked(files, len(files), "Zipping", call.progress):
            method = zipfile.ZIP_STORED if each.name.endswith(_PACKED_ALREADY) else zipfile.ZIP_DEFLATED
            archive.write(call.store.downloads.path(each.key), each.name, method)
    return Offered(name, key)
