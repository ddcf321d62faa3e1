# A CrossCards line that breaks its clue.
clue_not_met: The cards in {line}, {cards}, do not make {clue}.
clue_cannot_be_met: The cards in {line}, {cards}, cannot make {clue}.
