"""What games and rule sheets that were stored by older releases may hold."""

import re

# 1.0.0 built lists and plurals from these words, so a game or rule sheet copied from it has them.
# Where they are missing or empty, the language's own grammar does their work.
KIT_GRAMMAR_WORDS = ("and", "several_places", "one_card", "cards_counted")


def split_bold_lead(rule: str) -> tuple[str, str]:
    """Split off a rule's opening `**words**`, as rule sheets copied from 1.0.0 and 1.1.0 read no markup."""
    match = re.match(r"\*\*([^*]+)\*\*( ?)", rule)
    return (match[1] + match[2], rule[match.end() :]) if match else ("", rule)
