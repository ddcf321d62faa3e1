description: The sentences that a rule sheet builds from a game's deal, inks and parts. The rule sheet extends this.

words: !say kit_words
