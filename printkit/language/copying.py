"""A template's text for someone to edit."""

from printkit.files.yaml.tree import Scalar, YamlNode
from printkit.files.yaml.writing import replace_message_refs
from printkit.language.messages import Language


def with_words(template: str, language: Language) -> str:
    """Return a template's text with the language's words in place of each `!say`."""

    def look_up(key: str) -> YamlNode:
        words = language.messages(key)
        # Only quotes keep a no-break space. A book's paragraphs do without, as it ties its own punctuation.
        is_paragraphs = isinstance(words, str) and words.endswith("\n")
        return Scalar(str(words).replace("\u00a0", " ")) if is_paragraphs else words

    return replace_message_refs(template, look_up)
