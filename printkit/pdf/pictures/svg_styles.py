"""An SVG's CSS, worked out as a browser would and written in the older form that resvg knows.

resvg paints black for any colour that it cannot read.
"""

import copy
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeAlias
from xml.etree.ElementTree import Element, tostring

import cssselect2
import tinycss2
import tinycss2.color3

from printkit.errors import InputError

_Declaration: TypeAlias = tuple[str, str]  # a property and its value
_Variables: TypeAlias = Mapping[str, str]

_PAINTS = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background-color")
_COLOUR_FUNCTIONS = ("rgb", "rgba", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch", "color")
_PAINT_WORDS = ("none", "inherit", "context-fill", "context-stroke")
_SYSTEM_COLOURS = {"canvas": "white", "field": "white", "buttonface": "#eee", "graytext": "gray"}
_SYSTEM_COLOURS |= dict.fromkeys(("canvastext", "fieldtext", "buttontext", "windowtext"), "black")
_PAPER_MEDIA = ("all", "print", "(prefers-color-scheme:light)")
_LINKS = ("href", "{http://www.w3.org/1999/xlink}href")


class _UnknownValueError(Exception):
    """A value that cannot be worked out, with the part at fault."""


def resolve_styles(root: Element) -> None:
    """Give each element a `style` of plain values, in place of style sheets, variables and newer colours."""
    matcher, originals = _read_sheets(root), {}
    for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        element = wrapper.etree_element
        matched = [each for *_, pseudo, rule in matcher.match(wrapper) if not pseudo for each in rule]
        own = _parse_declarations(element.get("style", ""))
        ranked = sorted([*matched, *own], key=lambda declaration: declaration[2])
        element.set("style", ";".join(f"{name}:{value}" for name, value, _ in ranked))
        originals[element.get("id")] = element
    # A `use` hands its variables to what it shows, and so needs a copy that is not yet resolved.
    has_variables = any("var(" in value for each in root.iter() for value in each.attrib.values())
    unresolved = copy.deepcopy(originals) if has_variables else {}
    links = {element.get(key) for element in root.iterfind(".//{*}use") for key in _LINKS}
    shown = {f"#{name}": each for name, each in unresolved.items() if f"#{name}" in links}
    _resolve(root, {}, shown)


def _read_sheets(root: Element) -> Any:
    """Empty the drawing's style sheets into a matcher."""
    matcher = cssselect2.Matcher()
    for sheet in root.iterfind(".//{*}style"):
        for rule in _rules_for_paper(sheet.text or ""):
            declarations = _parse_declarations(tinycss2.serialize(rule.content))
            try:
                selectors = cssselect2.compile_selector_list(rule.prelude)
            except cssselect2.SelectorError:
                continue  # as a browser does
            for selector in selectors:
                matcher.add_selector(selector, declarations)
        sheet.text = ""
    return matcher


def _rules_for_paper(sheet: str) -> Iterator[Any]:
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.content:
            media = tinycss2.serialize(rule.prelude).replace(" ", "").lower().split(",")
            if rule.lower_at_keyword == "layer" or any(medium in _PAPER_MEDIA for medium in media):
                yield from _rules_for_paper(tinycss2.serialize(rule.content))


@lru_cache(maxsize=4096)
def _parse_declarations(text: str) -> list[tuple[str, str, bool]]:
    """List each property with its value, and whether it is important."""
    parsed = tinycss2.parse_blocks_contents(text, skip_comments=True, skip_whitespace=True)
    return [
        (each.name if each.name.startswith("--") else each.lower_name, _text(each.value), each.important)
        for each in parsed
        if each.type == "declaration"
    ]


def _resolve(element: Element, inherited: _Variables, originals: Mapping[str, Element]) -> None:
    declared = [(name, value) for name, value, _ in _parse_declarations(element.get("style", ""))]
    own = {name: value for name, value in declared if name.startswith("--")}
    variables = {**inherited, **own} if own else inherited
    attributes = [(name, value) for name, value in element.items() if name in _PAINTS or "var(" in value]
    for name, _ in attributes:
        del element.attrib[name]
    values = _choose_values([each for each in attributes if each[0] != "style"] + declared, variables)
    element.attrib.update({name: values[name] for name, _ in attributes if name in values})
    element.set("style", ";".join(f"{name}:{values[name]}" for name in dict(declared) if name in values))
    for child in list(element):
        is_definition = local_name(element.tag) == "defs" or local_name(child.tag) == "symbol"
        if is_definition and f"#{child.get('id')}" in originals and "var(" in tostring(child, "unicode"):
            element.remove(child)  # Its values are for each `use` to give.
        else:
            _resolve(child, variables, originals)
    link = next((key for key in _LINKS if element.get(key) in originals), None)
    if link and local_name(element.tag) == "use":
        shown = copy.deepcopy(originals[target := element.attrib[link]])
        _resolve(shown, variables, {name: each for name, each in originals.items() if name != target})
        shown.set("id", f"copy-{id(shown)}")
        element.set(link, f"#{shown.get('id')}")
        element.append(shown)  # where only the link draws it


def _choose_values(declarations: Sequence[_Declaration], variables: _Variables) -> dict[str, str]:
    """Give each property its last value that can be worked out. Refuse a paint that has only unknown ones."""
    values, unknown = {}, {}
    for name, value in declarations:
        if name.startswith("--"):
            continue
        try:
            tokens = tinycss2.parse_component_value_list(value) if "var(" in value else None
            filled = _text(list(_fill_variables(tokens, variables))) if tokens else value
            if plain := _plain_value(filled, is_paint=name in _PAINTS):
                values[name] = plain
        except _UnknownValueError as error:
            unknown[name] = str(error)
    for name, value in unknown.items():
        if name in _PAINTS and name not in values:
            raise InputError("pdf.svg_colour", colour=value)
    return values


def _fill_variables(tokens: Sequence[Any], variables: _Variables) -> Iterator[Any]:
    for token in tokens:
        if token.type != "function":
            yield token
        elif token.lower_name == "var":
            first, fallback = _split_at_comma(token.arguments)
            if (name := _text(first)) in variables:
                # Leaving it out stops a variable that names itself.
                others = {other: value for other, value in variables.items() if other != name}
                yield from _fill_variables(tinycss2.parse_component_value_list(variables[name]), others)
            elif fallback:
                yield from _fill_variables(fallback, variables)
            else:
                raise _UnknownValueError(token.serialize())
        else:
            token.arguments = list(_fill_variables(token.arguments, variables))
            yield token


@lru_cache(maxsize=4096)
def _plain_value(value: str, *, is_paint: bool) -> str:
    """Rewrite the colours in a value. A paint that is nonsense comes out empty, as browsers skip it."""
    if not is_paint and "(" not in value:
        return value
    parts: list[str] = []
    for token in tinycss2.parse_component_value_list(value, skip_comments=True):
        name = token.lower_name if token.type == "function" else ""
        if name == "light-dark":
            parts.append(_plain_value(_text(_split_at_comma(token.arguments)[0]), is_paint=True))
        elif name == "drop-shadow":
            parts.append(f"{name}({_plain_value(_text(token.arguments), is_paint=False)})")
        elif name in _COLOUR_FUNCTIONS or (is_paint and token.type in ("ident", "hash")):
            parts.append(_plain_colour(token))
        elif not is_paint or token.type in ("url", "whitespace") or name == "url":
            parts.append(token.serialize())
        elif name and not "".join(parts).strip():  # After a colour, such as icc-color() only refines it.
            raise _UnknownValueError(token.serialize())
    return "".join(parts).strip()


def _plain_colour(token: Any) -> str:
    text: str = token.serialize().lower()
    if text == "currentcolor":
        return "currentColor"
    if text in _PAINT_WORDS or (token.type != "function" and tinycss2.color3.parse_color(token)):
        return text
    from coloraide import Color

    try:
        return Color(_SYSTEM_COLOURS.get(text, text)).convert("srgb").to_string(hex=True, fit="clip")
    except ValueError:
        if token.type == "function":
            raise _UnknownValueError(text) from None
        return ""


def local_name(qualified: str) -> str:
    """Return the name of a tag or an attribute without its namespace."""
    return qualified.rpartition("}")[2]


def _split_at_comma(tokens: Sequence[Any]) -> tuple[Sequence[Any], Sequence[Any]]:
    at = next((at for at, token in enumerate(tokens) if token == ","), len(tokens))
    return tokens[:at], tokens[at + 1 :]


def _text(tokens: Sequence[Any]) -> str:
    return str(tinycss2.serialize(tokens)).strip()
