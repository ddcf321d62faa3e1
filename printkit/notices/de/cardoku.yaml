# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/cardoku.yaml.
card_in_cell: "{card} in {cell}"
same_rank: Mit {cards:and} liegt derselbe Wert zweimal in {line}.
same_suit: "{cards:and} sind Nachbarn und haben dieselbe Farbe."
next_rank: "{cards:and} sind Nachbarn, und ihre Werte folgen aufeinander."
