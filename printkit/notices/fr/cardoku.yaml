# Traduit par un modèle de langage. Les explications sont dans ../en/cardoku.yaml.
card_in_cell: "{card} en {cell}"
same_rank: "{cards:and} mettent deux fois la même valeur dans {line}."
same_suit: "{cards:and} se touchent par un côté et sont de la même famille."
next_rank: "{cards:and} se touchent par un côté et leurs valeurs se suivent."
