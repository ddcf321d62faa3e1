# Traduit par un modèle de langage. Les explications sont dans ../en/puzzle_files.yaml.
not_a_card: >-
  {text} n’est pas une carte. Écrivez une valeur (A, 2 à 10, J, Q, K) et une famille (S pour ♠, H pour ♥, D pour ♦,
  C pour ♣), comme 10S.
not_a_card_in_cell: >-
  {text}, en {cell}, n’est pas une carte. Écrivez une valeur (A, 2 à 10, J, Q, K) et une famille (S pour ♠, H pour
  ♥, D pour ♦, C pour ♣), comme 10S.
not_a_cell: "{text} n’est pas une case. Les cases vont de A1, en haut à gauche, à {last}."
not_a_line: "{text} n’est ni une ligne (1 à {last_row}) ni une colonne (A à {last_column})."
unknown_clue: "Consigne inconnue : {text}. {suggestion}"
cards_typed_alike: >-
  Avec ces lettres pour les familles, deux cartes s’écriraient pareil. Donnez à chaque famille la sienne.
no_puzzle: "{file} ne contient aucune grille. Chacune commence par une ligne portant {kinds:or}."
no_such_number: "{file} n’a pas de grille {number}. {held}"
holds_numbers: "Le fichier contient {total:#puzzle} (nº\_{numbers:and})."
holds_range: Le fichier contient {total:#puzzle}, aux numéros compris entre {low} et {high}.
in_puzzle: "Grille {number} : {problem}"
missing_clues: Il n’y a pas encore de consigne pour {lines:and}.
wrong_solution: La solution indiquée est fausse en {cells:and}. Corrigez-la ou retirez-la.
which_was_attempted: "{file} contient {total:#puzzle}. Précisez avec `number` laquelle a été tentée."
changed_given: >-
  La tentative change la carte de départ {card} en {cell}. Remettez-la, ou vérifiez que la tentative porte sur cette
  grille.
doubtful_letters: >-
  Les cartes ont été lues avec les lettres de la feuille : {cell} est donc {card}. Les symboles ♠ ♥ ♦ ♣ lèvent tout
  doute.
nothing_attached: >-
  {file} ne contient pas de grilles. Utilisez une feuille créée par printkit ; une fois remplie, enregistrez-la au
  lieu de l’imprimer en PDF.
damaged_puzzles: Les grilles jointes sont endommagées. {problem}
damaged_letters: La pièce jointe {name} est endommagée. Utilisez la feuille créée par printkit.
not_json: Ce n’est pas une grille en JSON ({reason}, colonne {column}).
json_too_large: Une valeur est trop grande ou trop imbriquée pour une grille.
key_twice: La clé {key} figure deux fois. Retirez-en une.
not_an_object: Une grille est un objet avec "kind" et "grid".
cards_not_a_list: "\"cards\" doit être une liste de cartes, comme [\"10S\", \"AH\"]."
bad_number: "\"number\" doit être un numéro de la bibliothèque, et non {text}."
misspelt_key: La clé {key} a été ignorée. Vouliez-vous dire « {name} » ?
key_with_cards: La clé {key} et ses cartes ont été ignorées. Les cartes à placer vont dans « cards ».
rows_not_a_list: "\"{key}\" doit être une liste de {size} lignes dans un {kind} {size}×{size}."
row_not_a_list: La ligne {row} de "{key}" doit être une liste de {size} cartes ou valeurs null.
unwanted_clues_key: Un {kind} n’a pas de consignes. Retirez "{key}", ou corrigez "kind".
clues_not_a_list: "\"{key}\" doit être une liste de {size} consignes."
