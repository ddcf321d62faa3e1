"""Translating a template: its tree for a run, or its text for someone to edit."""

from pathlib import Path

from printkit.errors import error_location
from printkit.files.reading import BUILT_IN, is_built_in
from printkit.files.templates import WORDS_FROM, find_in_any_group, group_of, read_built_in
from printkit.files.yaml.tree import MessageRef, YamlList, YamlMap, YamlNode, read_yaml_text
from printkit.files.yaml.writing import dump_yaml, replace_message_refs
from printkit.language.loading import load_language
from printkit.language.messages import Language

TRANSLATED_GROUPS = ("games", "books", "layouts")


def translate(template: YamlMap, language: Language) -> YamlMap:
    """Put the language's words in place of each `!say`, and of each word that a copy left unchanged."""
    if template.first_ref_line:
        template = _fill_refs(template, language)
    if (source := template.get(WORDS_FROM)) is None:
        return template
    with error_location(template.lines[WORDS_FROM]):
        original = read_built_in(find_in_any_group(str(source)))
    return _translate_copy(template, _fill_refs(original, load_language()), _fill_refs(original, language))


def copy_text(path: Path, language: Language, language_file: Path | None = None) -> str:
    """Return the text for a copy of a built-in template.

    A book starts by naming any `language_file`. An English copy starts by naming its original, so that
    `translate` can tell which words were left unchanged.
    """
    template = read_yaml_text(path, BUILT_IN)
    if group_of(path) not in TRANSLATED_GROUPS:
        return template
    text = spell_out(template, language)
    if language_file and group_of(path) == "books":
        # A path in a book starts from the book's folder, wherever that will be.
        name = language_file.stem if is_built_in(language_file) else str(language_file.resolve())
        return dump_yaml({"language": name}) + text
    if text == template or language.is_translation:
        return text
    original = f"{group_of(path)}/{path.stem}"
    return f"{WORDS_FROM}: {original}  # Words that you leave unchanged follow the run's language.\n{text}"


def spell_out(template: str, language: Language) -> str:
    """Return a template's text with the language's words in place of each `!say`."""

    def look_up(key: str) -> object:
        words = language.messages(key)
        # Only quotes keep a no-break space. A book's paragraphs do without, as it ties its own punctuation.
        return words.replace("\u00a0", " ") if isinstance(words, str) and words.endswith("\n") else words

    return replace_message_refs(template, look_up)


def _fill_refs(tree: YamlMap, language: Language) -> YamlMap:
    def fill(node: YamlNode) -> YamlNode:
        if isinstance(node, MessageRef):
            with error_location(node.where):
                return language.messages(node)
        if isinstance(node, YamlList):
            return node.with_values(map(fill, node))
        return _fill_refs(node, language) if isinstance(node, YamlMap) else node

    return tree.with_values(map(fill, tree.values()))


def _translate_copy(copy: YamlMap, english: YamlMap, translated: YamlMap) -> YamlMap:
    """Replace each of a copy's values that is still as in its `english` original."""
    return copy.with_values(
        _translate_value(own, english.get(key), translated.get(key)) for key, own in copy.items()
    )


def _translate_value(own: YamlNode, english: YamlNode, translated: YamlNode) -> YamlNode:
    if english == translated:
        return own
    if own == english:
        return translated
    if isinstance(own, YamlMap) and isinstance(english, YamlMap) and isinstance(translated, YamlMap):
        return _translate_copy(own, english, translated)
    if isinstance(own, YamlList) and isinstance(english, YamlList) and isinstance(translated, YamlList):
        # An item may have moved, and one that has changed may keep some of its words.
        places = (english.index(item) if item in english else at for at, item in enumerate(own))
        return own.with_values(
            _translate_value(item, english[at], translated[at]) if at < len(english) else item
            for item, at in zip(own, places, strict=True)
        )
    return own
