# Traduit par un modèle de langage. Les explications sont dans ../en/crosscards.yaml.
clue_not_met: Les cartes de {line} ({cards}) ne respectent pas la consigne « {clue:@} ».
clue_cannot_be_met: Les cartes de {line} ({cards}) ne peuvent pas respecter la consigne « {clue:@} ».
