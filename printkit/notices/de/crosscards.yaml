# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/crosscards.yaml.
clue_not_met: Die Karten in {line} ({cards}) erfüllen die Vorgabe „{clue:@}“ nicht.
clue_cannot_be_met: Die Karten in {line} ({cards}) können die Vorgabe „{clue:@}“ nicht erfüllen.
