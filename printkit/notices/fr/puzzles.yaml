# Traduit par un modèle de langage. Les explications sont dans ../en/puzzles.yaml.
row: la ligne {number}
column: la colonne {letter}
no_such_size: Une grille de {kind} fait {sizes:or}, et non {size}×{size}.
impossible: La grille n’a pas de solution.
impossible_because: La grille n’a pas de solution. {reason}
ambiguous: La grille a plusieurs solutions. Posez-y une carte de plus.
undecided: La grille est trop ouverte pour trancher. Posez-y plus de cartes.
wrong_cell_count: Une grille de {kind} a {allowed:or} cases, et non {found}.
no_such_clue: "{kind} n’a pas de consigne « {clue} »."
wrong_clue_count: Une grille de {kind} a {size} consignes dans chaque sens, et non {found}.
given_outside_deck: "{card} est en {cell}, mais un {kind} {size}×{size} n’utilise que les valeurs {low} à {high}."
listed_outside_deck: >-
  {card} est parmi les cartes à placer, mais un {kind} {size}×{size} n’utilise que les valeurs {low} à {high}.
used_twice: "{card} figure deux fois, en {first} et en {second}."
cards_clash: "{card} en {cell} et {other} en {other_cell} enfreignent ensemble une règle."
given_and_listed: "{card} est à la fois en {cell} et parmi les cartes à placer."
listed_twice: "{card} figure deux fois parmi les cartes à placer."
too_few_cards:
  one: La grille a 1 case vide, mais seulement {cards:#card} à placer.
  other: La grille a {count:,} cases vides, mais seulement {cards:#card} à placer.
wrong_card: "{card} ne va pas en {cell}."
no_kind: "Précisez le type de grille : {kinds:or}."
other_kind: >-
  La grille {number} de {file} est un {found}, et non un {wanted}. N’indiquez pas de type pour les prendre toutes.
beside_source: "`source` dit déjà quelles grilles prendre : retirez donc `{name}`."
beside_library: "`library` avec des numéros dit déjà quelles grilles prendre : retirez donc `{name}`."
fewer_than_listed: Ces tailles et ces niveaux demandent au moins {least} grilles, une de chaque, et non {count}.
all_excluded: "`exclude` ou un autre volume écarte toutes les grilles demandées."
some_excluded: "`exclude` ou un autre volume écarte {excluded:,} des {total:,} grilles demandées."
none_generated: Sur {grids:,} grilles, aucune n’a donné de {kind} de niveau {level:@}. Essayez une autre graine.
keep_repeating: Les mêmes {kind} {size}×{size} de niveau {level:@} reviennent sans cesse. Demandez-en moins.
worker_stopped: >-
  Un processus de calcul s’est arrêté trop tôt. Essayez avec un seul. Un script qui en utilise plusieurs doit créer
  ses grilles sous "if __name__ == '__main__':".
