# Traduit par un modèle de langage. Les explications sont dans ../en/drafts.yaml.
number_needs_file: Un numéro choisit une grille dans un fichier. Indiquez aussi le fichier, dans `source`.
no_such_kind: "{file} ne contient pas ce {kind}. N’indiquez pas de type pour prendre ce qu’il contient."
no_such_size: "{file} ne contient pas cette grille {size}×{size}. Retirez `grid` pour prendre ce qu’il contient."
several_puzzles: "{file} contient {count:,} grilles. Précisez laquelle, avec `number`."
no_clues: Un {kind} n’a pas de consignes.
impossible: "Le brouillon n’a pas de solution : impossible de le compléter."
impossible_because: "Le brouillon n’a pas de solution : impossible de le compléter. {reason}"
no_clue_fits: Aucune consigne ne décrit les cartes de {line}. Changez une carte.
not_completed: >-
  Aucune façon de compléter le brouillon n’a été trouvée. Retirez ou assouplissez une consigne, ou posez une autre
  carte.
