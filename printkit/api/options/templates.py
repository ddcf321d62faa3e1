"""The options of `templates`, which lists them, copies one or writes their schemas."""

from printkit.api.options.groups import FileOptions, LanguageOptions
from printkit.api.options.model import Option, option
from printkit.api.options.readers import Parsed, template_names


class CopyOptions(LanguageOptions, FileOptions):
    name: Option[str, str] = option(kw_only=False, help="Such as cardoku, de or books/large-print.")


class TemplatesOptions(LanguageOptions, FileOptions):
    name: Option[str | None, str | None] = option(
        default=None,
        kw_only=False,
        read=Parsed(names=template_names()),
        placeholder="[NAME]",
        help="The template to copy.",
    )
    schema: Option[bool, bool] = option(default=False, help="Write JSON Schemas for your editor.")
