# Traduit par un modèle de langage. Les explications sont dans ../en/kits.yaml.
needs_own_cards: >-
  La donne de {title} demande ses propres cartes : son kit n’accepte donc pas `{name}`, contrairement à un paquet.
lacks_part: "Le kit de {title} n’a pas d’élément « {part:@} ». Il comprend : {parts:@and}."
needs_play: >-
  Le kit de {title} n’a pas d’élément « {part:@} », qui demande une réussite dont « play » donne les règles. Il
  comprend : {parts:@and}.
nothing_to_print: Rien de ce qui est choisi dans `parts` ne peut être créé.
part_left_out: Le kit n’a pas d’élément « {part:@} ». {reason}
no_rules_card: >-
  Le kit n’a pas de carte de règles, car son texte ne tient pas sur des cartes de {size:@}. Pour en avoir une,
  choisissez un format plus grand dans `size`.
no_starter_deals: >-
  Le kit n’a pas de donnes pour débuter, car le joueur simulé n’a gagné aucune des {tried} premières de {title}.
  Essayez printkit deals, qui cherche plus longtemps.
example_is_illegal: l’exemple est montré comme permis, mais « play » l’interdit. {reason}
example_is_legal: >-
  l’exemple est montré comme interdit, mais « play » le permet. S’il concerne une autre pile, nommez-la avec
  « place ».
sign_is_wrong: le signe « {sign} » montre ce que le « play » de l’emplacement ne permet pas.
sequence_is_illegal: le « play » de l’emplacement ne permet pas ces cartes dans cet ordre. {reason}
inherited_picture: >-
  cela contredit le schéma dont le jeu hérite sous « {path} ». Écrivez-y le vôtre, et veillez à ce que le « text »
  des règles concorde aussi.
paper_too_small: >-
  L’élément « {part:@} » ne peut pas être réparti sur du papier de {paper:@}. Choisissez un format plus grand dans
  `paper`.
no_drawing: il n’y a pas de « {name} » pour « {key} ». {suggestion}
unused_word: rien n’utilise le mot « {name} ». {suggestion}
several_heres: un seul emplacement de « to » peut être « {word} ».
no_place_with_suit: aucun des emplacements « {place} » n’a la famille « {suit} ».
