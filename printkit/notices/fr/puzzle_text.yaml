# Traduit par un modèle de langage. Les explications sont dans ../en/puzzle_text.yaml.
line_too_long: La ligne dépasse la limite de {most:,} caractères. Est-ce bien un fichier de grilles ?
too_many_lines: Aucune grille en {most:,} lignes. Est-ce bien un fichier de grilles ?
no_such_size: Il n’existe pas de {kind} {size}×{size}.
label_twice: "La grille a déjà « {label}: ». Retirez l’une des deux étiquettes."
unknown_label: "{text} n’est pas ici une étiquette de grille. {suggestion}"
not_one_attempt: "{file} doit contenir une seule grille de {kind}, avec un point pour chaque case encore vide."
no_grid: "Mettez une grille après « {label}: », ou retirez la ligne."
misnumbered_row: >-
  {part:@} : c’est la ligne {row}, mais elle porte le numéro {number}. Manque-t-il une ligne, ou la famille d’une
  carte ?
wrong_width: >-
  La ligne {row} (de {first} à {last}) a {total:#cell}, mais un {kind} {size}×{size} en a {size} par ligne. Écrivez
  un point pour chaque case vide.
uneven_row: >-
  Les cases de cette ligne ne sont pas alignées sur les autres. Vérifiez qu’il n’y en a ni en moins ni en trop, et
  écrivez un point pour chaque case vide.
too_small: >-
  La grille a {total:#row}, mais un {kind} en a {sizes:or}, avec autant de cases dans chacune. Écrivez un point pour
  chaque case vide.
wrong_height: "{part:@} : il y a {total:#row}, mais un {kind} {size}×{size} en a {size}."
label_missing: "{problem} Manque-t-il une étiquette comme « cards: » ?"
not_a_row: "{text} n’est pas une ligne de cartes, et met fin à la partie « {part:@} ». {problem}"
larger_deck: "{problem} Ses cartes ne viennent pas toutes du paquet d’une grille plus petite."
row_may_be_empty: "{problem} Si une ligne est vide, mettez des points dans ses cases, ou numérotez les lignes."
row_missing: "{problem} Manque-t-il une ligne ? Écrivez un point pour chaque case vide."
text_after_row: "{text}, à la ligne {row}, n’est pas une carte. Une note commence par #."
skipped_after_row: "{part:@} : {text} a été ignoré après cette ligne."
no_row_clue: "La ligne {row} n’a pas de consigne. Mettez-en une à la fin, comme : | {example}"
no_column_clues: "Il faut sous la grille une ligne « columns: » avec {wanted} consignes."
wrong_clue_count: Il faut {wanted} consignes de colonne, et non {found}. Séparez-les par des virgules.
unwanted_clues: Un {kind} n’a pas de consignes. Retirez-les, ou corrigez l’en-tête.
not_of_suit: "{text} n’est pas une carte de {suit:@}. Après une famille, écrivez ses valeurs, comme 2 J."
too_many_cards: Il y a trop de cartes pour une seule grille. Manque-t-il un en-tête ?
skipped_cards: >-
  {text} a été pris pour une note et ignoré. Si ce sont des cartes à placer, écrivez-les après « cards: », comme
  10S.
skipped_note: "{text} a été pris pour une note et ignoré. Si c’en est une, commencez-la par #."
stray_cards: >-
  Ces cartes n’appartiennent à aucune grille. Au-dessus d’une grille, mettez une ligne portant seulement
  {kinds:or} ; avant d’autres cartes, mettez « cards: », « solution: » ou « attempt: ».
cards_after_note: >-
  Ces cartes n’appartiennent à aucune grille. Elles suivent {text}, à la ligne {line}. Au-dessus d’une grille,
  mettez une ligne portant seulement {kinds:or} ; avant d’autres cartes, mettez « cards: », « solution: » ou
  « attempt: ».
