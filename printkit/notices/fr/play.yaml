# Traduit par un modèle de langage. Les explications sont dans ../en/play.yaml.
no_rules: >-
  Impossible de distribuer et de jouer {title}, car ses emplacements n’ont pas de « play ». Il faut une réussite
  avec « play » et « win ».
place_without_play: >-
  l’emplacement « {place} » n’a pas de « play ». Si l’on peut jouer sa carte du dessus sans rien y poser, écrivez
  « play: {{take: top}} ».
no_win: >-
  les emplacements ont « play », mais il manque la clé « win ». Écrivez par exemple « win: {{all_on:
  foundations}} ».
one_goal: "« win » demande une seule clé : {keys:'or'}. S’il en hérite d’une autre, mettez-la à null."
needs_key: « {name} » n’a pas de sens sans « {other} ».
contradiction: « {name} » contredit la clé « {other} » de cet emplacement. Changez l’une des deux, ou mettez-la à null.
wrong_build: "« build » doit valoir « any », ou par exemple {{step: -1, suit: same}}, et non « {name:.60} »."
wrong_redeals: Il faut un nombre de 0 à 99, ou « unlimited ».
no_pairs: les familles ne peuvent alterner que si chacune a un « pair », 1 ou 2.
nothing_dealt: "« empty: dealt » prend la valeur d’une carte distribuée à cet emplacement, or il n’en reçoit aucune."
over_capacity: l’emplacement reçoit {dealt:#card}, plus que ne le permet « capacity ».
too_few_of_rank: le paquet a trop peu de cartes de valeur {rank} pour commencer ces emplacements.
wrong_turn: une seule pile peut avoir « turn », vers une autre pile sans « capacity ».
gaps_need_single_cards: un emplacement avec « gaps » reçoit au plus une carte, face visible.
runs_need_gaps: « gaps » et « in_runs » vont ensemble, dans un jeu à une seule sorte d’emplacement.
runs_need_suits: « in_runs » demande une carte de chaque valeur dans chaque famille.
cannot_clear: l’emplacement « {place} » ne peut pas être vidé, car on ne peut y prendre aucune carte.
no_room: le jeu est impossible à gagner, car ses règles n’y laissent de place que pour {room:#card} sur {cards}.
too_big: une réussite peut avoir jusqu’à {cards} cartes et {piles} emplacements.
wrong_number: "Les donnes vont de {least} à {most:,} : il n’y a pas de donne {count}."
stale_play: >-
  {title} change le texte de « rules », mais le « play » d’aucun emplacement : ses donnes suivent donc les règles
  héritées.
no_such_level: "{title} a trop peu de donnes de niveau {level:@} pour le proposer. Choisissez {levels:@or}."
fewer_levels: "{title} a moins de trois niveaux, car presque toutes ses donnes classées sont de niveau {levels:@or}."
no_levels: "{title} n’a pas de niveaux, car trop peu de donnes se gagnent en ne voyant que les cartes visibles."
too_few_deals: >-
  Sur {tried:,} donnes de {title} à la suite, aucune ne s’est révélée gagnable comme demandé. Voyez combien le sont
  avec « printkit odds ».
