# Traduit par un modèle de langage. Les explications sont dans ../en/games.yaml.
is_starter: "Le jeu {name} est un modèle de départ. Copiez-le pour le modifier avec : printkit templates {name}"
is_puzzle: "Le jeu {name} est un jeu de grilles. Imprimez-le avec : printkit puzzles {kind}"
long_range: La plage « {range} » compte {count:,} nombres, pour une limite de {most:,} cartes.
not_a_range: « {text:.60} » n’est pas une plage. Écrivez par exemple 1-20, « 0-100 by 5 » ou A-Z.
no_ranks: "{title} n’a pas de valeurs à changer. Pour n’imprimer que certaines cartes, utilisez `only`."
no_jokers: "`jokers` ne s’applique pas à {title}, seulement aux jeux à paquet classique."
no_cards: il manque la clé « ranks ». Un ensemble de cartes demande cette clé, « file » ou « rows ».
card_count: un jeu doit avoir de 1 à {most:,} cartes.
repeated_suit: chaque famille doit avoir son propre nom et son propre symbole.
some_pairs: indiquez « pair » pour toutes les familles, ou pour aucune.
no_shape: il n’y a pas de forme « {name} ». {suggestion}
no_other_form: l’une des formes de pluriel doit s’appeler « other ».
not_a_table: >-
  « {text:.60} » n’est pas un tableau. Indiquez un fichier .csv, .tsv, .txt, .xlsx ou .ods, ou écrivez {{ranks:
  ...}}.
key_without_file: « {name} » dit comment lire un fichier, mais il manque « file ».
not_a_row: "chaque carte se compose de lignes « colonne: valeur », ou de sa seule face."
cell_not_text: >-
  « {key} » doit être du texte. S’il commence par un crochet ou une accolade, mettez-le entre guillemets droits.
no_suit: le jeu n’a pas de famille « {name:.60} ». {suggestion}
wrong_copies: « {text:.60} » doit être un nombre entier de 0 à {most:,}.
column_on_back: >-
  la colonne « {name:.60} » est la seule à côté du nom des cartes : elle s’imprime donc au dos. Pour l’omettre,
  nommez-la skip dans `columns`.
total_row: "cette ligne fait le total des exemplaires : elle n’est pas imprimée comme carte."
too_many_places: la table dépasse la limite de {most:,} emplacements.
letter_not_unique: un élément de « places », et un seul, doit avoir la lettre « {letter} ».
letter_not_drawn: la lettre « {letter} » manque sur la table. Placez-la dans le dessin.
values_for_places: >-
  le nombre de valeurs de « {name} » ({given}) diffère du nombre de ces emplacements sur la table ({places}).
not_among: le jeu n’a pas de « {name} » dans « {list} ». {suggestion}
several_rests: un seul emplacement de la table peut recevoir le reste des cartes.
wrong_deal: la donne utilise {dealt} cartes, mais le paquet en a {cards}. Faites-les correspondre.
