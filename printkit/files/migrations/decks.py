"""What games and rule sheets that were stored by older releases may hold."""

# 1.0.0 built lists and plurals from these words, so a game or rule sheet copied from it has them.
# Where they are missing or empty, the language's own grammar does their work.
KIT_GRAMMAR_WORDS = ("and", "several_places", "one_card", "cards_counted")
