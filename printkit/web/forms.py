"""Options, and a book's keys, as the fields of a form."""

from printkit.options.fields import OptionInfo
from printkit.web.call import Json


def form_field(option: OptionInfo) -> Json:
    return {
        "name": option.name,
        "help": option.about.help,
        "type": option.type,
        "default": option.default,
        "unset": str(option.about.unset),
        "required": option.required,
        "choices": option.choices(),
        "least": option.least,
        "most": option.most,
        "several": option.several,
        "accept": option.accepts,
    }
