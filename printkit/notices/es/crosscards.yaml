# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/crosscards.yaml.
clue_not_met: Las cartas de {line} ({cards}) no cumplen la pista «{clue:@}».
clue_cannot_be_met: Las cartas de {line} ({cards}) no pueden cumplir la pista «{clue:@}».
