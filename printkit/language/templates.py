"""Giving a template the words of a language."""

from printkit.errors import error_location
from printkit.files.templates import WORDS_FROM, find_in_any_group
from printkit.files.yaml.tree import MessageRef, YamlList, YamlMap, YamlNode, read_tree
from printkit.language.loading import load_language
from printkit.language.messages import Language


def translate(template: YamlMap, language: Language) -> YamlMap:
    """With a message in place of each `!say`, and of each word that a copy has kept from its original."""
    if template.first_say:
        template = _said(template, language)
    if (source := template.get(WORDS_FROM)) is None:
        return template
    with error_location(template.lines[WORDS_FROM]):
        original = read_tree(find_in_any_group(str(source)))
    return _followed(template, _said(original, load_language()), _said(original, language))


def _said(tree: YamlMap, language: Language) -> YamlMap:
    def said(node: YamlNode) -> YamlNode:
        if isinstance(node, MessageRef):
            with error_location(node.where):
                return language.messages(node)
        if isinstance(node, YamlList):
            return node.holding(map(said, node))
        return _said(node, language) if isinstance(node, YamlMap) else node

    return tree.holding(map(said, tree.values()))


def _followed(copy: YamlMap, english: YamlMap, translated: YamlMap) -> YamlMap:
    def followed(own: YamlNode, before: YamlNode, after: YamlNode) -> YamlNode:
        if before == after:
            return own
        if own == before:
            return after
        if isinstance(own, YamlMap) and isinstance(before, YamlMap) and isinstance(after, YamlMap):
            return _followed(own, before, after)
        if isinstance(own, YamlList) and isinstance(before, YamlList) and isinstance(after, YamlList):
            # An entry may have moved, and one that has changed may keep some of its words.
            places = (before.index(item) if item in before else at for at, item in enumerate(own))
            return own.holding(
                followed(item, before[at], after[at]) if at < len(before) else item
                for item, at in zip(own, places, strict=True)
            )
        return own

    return copy.holding(followed(own, english.get(key), translated.get(key)) for key, own in copy.items())
