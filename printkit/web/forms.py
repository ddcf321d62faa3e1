"""Options as the fields of a form."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, get_origin

from printkit.api.options.model import REQUIRED, Option
from printkit.api.options.readers import Between, Millimetres, OrBlank
from printkit.web.call import Json
from printkit.web.makers import Maker
from printkit.web.user_files import FONTS, PDF, PICTURES, PUZZLES, TABLES, YAML

# Any other option that can name a file takes YAML.
ACCEPTED = {
    "game": TABLES + YAML,
    "font": FONTS,
    "face_image": PICTURES,
    "back_image": PICTURES,
    "source": PUZZLES + PDF,
    "exclude": PUZZLES + PDF,
    "bind source": PDF,
}


def fields(maker: Maker) -> list[Json]:
    return [_field(maker, option) for option in maker.offered.values()]


def _field(maker: Maker, option: Option[Any, Any]) -> Json:
    name, reader = option.name, option.read.reader if isinstance(option.read, OrBlank) else option.read
    limited = reader if isinstance(reader, Between | Millimetres) else None
    listed = option.placeholder.split("|") if "|" in option.placeholder else ()
    if option.plain_type is not str:
        kind = "flag" if option.plain_type is bool else "integer"
    else:
        kind = "length" if limited else "choice" if reader.closed or listed else "text"
    accepted = ACCEPTED.get(f"{maker.command} {name}") or ACCEPTED.get(name, YAML)
    return {
        "name": name,
        "help": option.help,
        "type": kind,
        "default": None if option.default is REQUIRED else option.default,
        "unset": option.unset,
        "required": option.default is REQUIRED,
        "choices": list(reader.choices() or map(option.plain_type, listed)),
        "least": limited and limited.least,
        "most": limited and limited.most,
        "several": name == "theme" or any(get_origin(each) is Sequence for each in option.types),
        "accept": accepted if Path in option.types else (),
    }
