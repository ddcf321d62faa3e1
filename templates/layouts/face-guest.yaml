description: A card.
extends: face-numeral
