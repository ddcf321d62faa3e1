# Traduit par un modèle de langage. Les explications sont dans ../en/deals.yaml.
level_without_levels: "`level` demande que les donnes soient classées. Retirez `level` ou `no_levels`."
not_a_number: « {given:.60} » n’est pas un numéro de donne. Écrivez par exemple 1-20,617.
comma_in_number: >-
  « {given} » peut être un numéro ou plusieurs. Écrivez {number}, ou mettez une espace après chaque virgule.
too_many: Il faut au plus {most:,} donnes à la fois, et non {count:,}.
too_many_to_print: Un document contient au plus {most:,} donnes, et non {count:,}.
unwinnable:
  one: La donne {numbers:and} de {title} est impossible à gagner, quoi que l’on joue.
  other: Les donnes {numbers:and} de {title} sont impossibles à gagner, quoi que l’on joue.
undecided:
  one: "La donne {numbers:and} de {title} reste indécise : la recherche s’est arrêtée sans trouver comment gagner."
  other: >-
    Les donnes {numbers:and} de {title} restent indécises : la recherche s’est arrêtée sans trouver comment gagner.
both_verdicts: "{first} {second}"
not_printed: "{problem} Seules les donnes gagnables sont imprimées : indiquez-en d’autres."
all_ruled_out: >-
  Chacune de ces donnes est exclue, ou figure dans un autre volume ou une autre section. Indiquez-en d’autres.
some_ruled_out:
  one: "La donne {numbers:and} de {game} est omise : elle est exclue, ou figure dans un autre volume ou une autre section."
  other: "Les donnes {numbers:and} de {game} sont omises : elles sont exclues, ou figurent dans un autre volume ou une autre section."
not_a_deal: une donne demande le nom de son jeu dans « game », et un entier dans « number ».
cards_too_small: Les cartes de {title} seraient trop petites pour être lues dans un schéma de {room:@}.
number_without_game: >-
  « number » désigne des donnes : la section demande donc « game ». Pour des grilles toutes faites, utilisez
  « library ».
key_for_puzzles: « {name} » concerne les grilles, mais cette section a « game ». Faites-en deux sections.
named_and_chosen: « {name} » est sans effet sur les donnes désignées par « number ». Retirez l’une des deux clés.
in_class_pack: un lot pour la classe n’accepte que des grilles. Imprimez des feuilles de donnes avec « printkit deals ».
needs_own_cards: "{title} ne se joue pas avec un jeu ordinaire : qui achète le livre devra en fabriquer les cartes."
handout: "{total:#deal} sur {sheets:#sheet} ({paper:@}) : {parts:and}."
pages_of_guide: "{total:#page} sur la mise en place"
pages_of_deals: "{total:#page} de donnes"
pages_of_solutions: "{total:#page} de solutions"
winnable: "{total:#deal}, chacune avec une solution rejouée selon les règles."
judged: "{total:#deal}, chacune avec son verdict."
seed: "Graine {seed} : `seed={seed}` redonne ces mêmes donnes."
larger_page: choisir une page plus grande
