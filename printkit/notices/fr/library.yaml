# Traduit par un modèle de langage. Les explications sont dans ../en/library.yaml.
none_for_kind: "{kind} n’a pas de bibliothèque. Retirez `library` pour faire générer ces grilles."
other_size: Les grilles de la bibliothèque font toutes {size}×{size}. Retirez `library` pour faire générer celles-ci.
too_few: >-
  La bibliothèque a {found:#puzzle} de niveau {level:@}, et non {wanted:,}. Demandez-en moins, ou faites-les
  générer.
too_few_left: >-
  Il reste {found:#puzzle} de niveau {level:@} dans la bibliothèque, et non {wanted:,}. Demandez-en moins, ou
  faites-les générer.
no_such_number: La bibliothèque n’a pas de grille {number}. Ses numéros vont de 1 à {last}.
comma_in_number: "La virgule sépare les numéros : écrivez donc {number} au lieu de {given}."
not_a_number: >-
  « {given:.40} » n’est ni un numéro de la bibliothèque ni une plage. Donnez des numéros et des plages, comme
  1-50,73, ou « any ».
backwards: La plage {given} est à l’envers. Mettez le plus petit numéro en premier, sans virgule dans un numéro.
no_numbers: Aucun numéro de la bibliothèque n’est indiqué. Donnez des numéros et des plages, comme 1-50,73, ou « any ».
damaged: La bibliothèque de {kind} est absente ou endommagée. Réinstallez printkit.
