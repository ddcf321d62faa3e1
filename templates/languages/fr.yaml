# Tout ce que printkit imprime en français. Traduit par un modèle de langage, non relu par un locuteur natif.
# Modifiez les textes, mais gardez les clés et les {variables}. Pour imprimer avec votre copie : --language FICHIER.
# **Ceci** est en gras ; {A}, {J}, {Q} et {K} deviennent les lettres données sous `letters`.
# Une espace ordinaire devant : ; ! ? » ou après « devient insécable. Un texte qui contient un deux-points se met
# entre "guillemets droits" ; là, \n passe à la ligne et \_ est une espace insécable.
# `one` est le singulier, `other` le pluriel. Le fichier anglais dit où figure chaque texte : printkit templates en
description: Français
locale: fr
letters: {A: A, J: V, Q: D, K: R}
spine: up

# Vocabulaire des grilles : case, ligne, colonne, rangée (ligne ou colonne), valeur, famille (♠ ♥ ♦ ♣), suite, voisine,
# cartes à placer, notes, consigne (ce qu’une rangée doit contenir), indice (une aide).
# Règles et leçons servent aussi au livre pour enfants : elles emploient « on » et l’infinitif, sans tu ni vous.

kind: {cardoku: Cardoku, crosscards: CrossCards}
level: {easy: Facile, medium: Moyen, hard: Difficile, expert: Expert, beyond: Diabolique}

technique:
  only_card: Carte unique
  only_place: Place unique
  forced_gap: Case forcée
  either_way: Dans tous les cas
  reserved_cards: Cartes réservées
  partner_cells: Cases jumelles
  partner_cards: Cartes jumelles
  what_if: Hypothèse
  on_trust: Sans preuve

technique_meaning:
  only_card: "Toutes les cartes restantes, sauf une, enfreignent une règle dans cette case."
  only_place: "Une des cartes restantes ne va dans aucune autre case vide : elle va donc ici."
  forced_gap: "Seules certaines cases d’une ligne peuvent recevoir ce qu’elle demande : c’est donc là qu’il faut le mettre."
  either_way: "Quelle que soit sa carte, une case interdit la même carte près d’elle. Exclure celle-ci."
  reserved_cards: "Une ligne ne peut pas se passer de certaines cartes. Les exclure partout ailleurs."
  partner_cells: "Deux ou trois cases se partagent autant de cartes. Aucune autre case ne peut les avoir."
  partner_cards: "Deux ou trois cartes ne vont que dans autant de cases. Aucune autre carte n’y va."
  what_if: "Noter une carte au crayon et suivre ce qu’elle impose. Si une règle finit par être enfreinte, l’exclure."
  on_trust: "Aucun raisonnement court ne donne cette carte. La prendre dans la solution."

clue_meaning:
  royal_flush: "du 10 à l’as,\nmême famille"
  straight_flush: "suite de\_5,\nmême famille"
  straight_suit: "5 de même famille, sans suite de\_5"
  full_house_value: "un brelan\net une paire"
  full_house_suit: "3 d’une famille,\n2 d’une autre"
  straight_sequence: "suite de\_5"
  quad_sequence: "suite de\_4"
  quad_suit: 4 de même famille
  quad_values: 4 de même valeur
  triple_sequence: "suite de\_3"
  triple_suit: 3 de même famille
  triple_value: 3 de même valeur
  two_pairs: 2 paires
  a_pair: 2 de même valeur
clue_name:
  royal_flush: Quinte flush royale
  straight_flush: Quinte flush
  straight_suit: Couleur
  full_house_value: Full
  full_house_suit: Full de familles
  straight_sequence: Quinte
  quad_sequence: Suite de quatre
  quad_suit: Quatuor
  quad_values: Carré
  triple_sequence: Suite de trois
  triple_suit: Trio
  triple_value: Brelan
  two_pairs: Double paire
  a_pair: Paire

typing:
  suits: {spades: P, hearts: C, diamonds: K, clubs: T}
  advice: "À l’écran, taper la valeur, puis {spades} (pique), {hearts} (cœur), {diamonds} (carreau) ou {clubs}
    (trèfle) : 5{diamonds} pour 5♦."
field_label: "Grille {number}, case {cell}"

sheet:
  numbered: "{kind} {number}"
  name: Nom
  date: Date
  cards_to_place: Cartes à placer
  cards_with_spares: Cartes à placer (il en restera)
  cut_out: "Cartes à découper et à poser sur la grille"
  how_to_play: Règle du jeu
  stuck: "**En panne ?** Chercher une carte qui n’a qu’une place. Noter au crayon les cartes possibles de chaque case."
  glossary_entry: "**{clue} :** {meaning}"
  source_and_seed: "printkit {version} · tirage {seed}"
  hints_on_page: Indices page {hint_page}
  hints_on_page_short: "Indices p. {hint_page}"
  solution_on_page: Solution page {solution_page}
  solution_on_page_short: "Solution p. {solution_page}"
  puzzle_on_page: page {puzzle_page}
  worked_example: Un exemple pas à pas
  carry_on: Ces cartes sont entourées dans la grille. On les barre dans la liste, puis on continue de même.
  solutions: Solutions
  solutions_note: Les réponses sont en gras.
  hints: Indices
  hints_note: Ils montrent où chercher.
  route_key: "Remplir les cases dans l’ordre des numéros, qui ne sont pas des valeurs. **C4** : colonne C, ligne 4.
    Un indice porte le numéro de sa case."
  route_key_short: Remplir les cases dans cet ordre. Les numéros ne sont pas des valeurs.
  only_card_sign: "**Carte unique**"
  only_place_sign: "**Place unique**"
  ruling_out_sign: Éliminer d’abord
  continued: suite

sheet_title:
  solutions: Solutions
  walkthroughs: Solutions pas à pas
  solutions_of: "{title} : solutions"
  solution_of: "{title} : solution"

cardoku:
  about: Des cartes ont été retirées de la grille. Il faut remettre chacune dans une case vide, en respectant trois
    règles. La solution est unique et se trouve sans jamais deviner.
  rules:
    - "Remplir les cases vides avec les **cartes à placer**. Chacune ne sert qu’une fois."
    - "Jamais deux fois la **même valeur** (nombre ou lettre) par ligne ou colonne."
    - "Deux cartes voisines ne sont jamais de la **même famille** (symbole)."
    - "Deux cartes voisines **ne se suivent jamais** : pas de 3 à côté d’un 4."
  all_used: Toutes servent.
  tips:
    - "Deux cartes sont **voisines** si elles se touchent par un côté, pas par un coin."
    - "**Pour commencer,** essayer chaque carte dans une case vide. Une seule convient ? On l’écrit et on la barre.
      Sinon, on change de case."
  brief_rules:
    - "Une carte par case vide ; chacune ne sert qu’une fois."
    - "Jamais deux fois la **même valeur** par ligne ou colonne."
    - "Deux voisines (par un côté) ne sont jamais de la **même famille**."
    - "Deux voisines (par un côté) **ne se suivent jamais**."
  ring_note: "Les valeurs forment une boucle : **{A}** ne touche ni **2** ni **{K}**."
  ace_note: "**{A}** vaut 1 : **{A}** et **2** ne sont donc jamais voisins."

crosscards:
  about: Des cartes ont été retirées de la grille. Il faut remettre chacune dans une case vide, pour que chaque ligne et
    chaque colonne respecte sa consigne. La solution est unique et se trouve sans jamais deviner.
  rules:
    - "Remplir les cases vides avec les **cartes à placer**, selon la consigne de chaque ligne et colonne. Chaque carte
      ne sert qu’une fois."
    - "La consigne est en **gras** ; son nom figure en dessous. « 3\_de même famille » veut dire **au moins** 3."
    - "Dans une **suite**, les valeurs se suivent : {A}, 2, 3… 10, {J}, {Q}, {K}. Ni leur place ni leur famille ne
      comptent."
    - "L’**as** peut être faible et venir avant le 2."
    - "Il peut aussi être fort et venir après le roi."
    - "Mais pas les deux : {K}-{A}-2 n’est pas une suite."
  all_used: Toutes servent.
  tips:
    - "La **valeur** d’une carte est son nombre ou sa lettre ; sa **famille**, son symbole. Une **paire** : 2 cartes de
      même valeur."
    - "**Pour commencer,** chercher ce qui manque à une ligne ou à une colonne presque pleine."
  brief_rules:
    - "Respecter la consigne de chaque ligne et colonne. Chaque carte ne sert qu’une fois."
    - "« 3\_de même famille » : **au moins** 3. L’ordre des cartes ne compte pas."
    - "7-8-9, {A}-2-3 et {Q}-{K}-{A} sont des suites, mais pas {K}-{A}-2."

notation:
  row: {one: "la ligne {names}", other: "les lignes {names}"}
  column: {one: "la colonne {names}", other: "les colonnes {names}"}
  opening_row: {one: "La ligne {names}", other: "Les lignes {names}"}
  opening_column: {one: "La colonne {names}", other: "Les colonnes {names}"}
  steps: {one: "l’étape {numbers}", other: "les étapes {numbers}"}
  # `none` suit « il ne reste », et `only` ouvre une phrase.
  sort:
    A: {subject: un as, object: un as, none: aucun as, only: {one: Le seul as, other: Les seuls as}}
    2: {subject: un 2, object: un 2, none: aucun 2, only: {one: Le seul 2, other: Les seuls 2}}
    3: {subject: un 3, object: un 3, none: aucun 3, only: {one: Le seul 3, other: Les seuls 3}}
    4: {subject: un 4, object: un 4, none: aucun 4, only: {one: Le seul 4, other: Les seuls 4}}
    5: {subject: un 5, object: un 5, none: aucun 5, only: {one: Le seul 5, other: Les seuls 5}}
    6: {subject: un 6, object: un 6, none: aucun 6, only: {one: Le seul 6, other: Les seuls 6}}
    7: {subject: un 7, object: un 7, none: aucun 7, only: {one: Le seul 7, other: Les seuls 7}}
    8: {subject: un 8, object: un 8, none: aucun 8, only: {one: Le seul 8, other: Les seuls 8}}
    9: {subject: un 9, object: un 9, none: aucun 9, only: {one: Le seul 9, other: Les seuls 9}}
    10: {subject: un 10, object: un 10, none: aucun 10, only: {one: Le seul 10, other: Les seuls 10}}
    J: {subject: un valet, object: un valet, none: aucun valet, only: {one: Le seul valet, other: Les seuls valets}}
    Q: {subject: une dame, object: une dame, none: aucune dame, only: {one: La seule dame, other: Les seules dames}}
    K: {subject: un roi, object: un roi, none: aucun roi, only: {one: Le seul roi, other: Les seuls rois}}
    spades: {subject: un pique, object: un pique, none: aucun pique,
             only: {one: Le seul pique, other: Les seuls piques}}
    hearts: {subject: un cœur, object: un cœur, none: aucun cœur, only: {one: Le seul cœur, other: Les seuls cœurs}}
    diamonds: {subject: un carreau, object: un carreau, none: aucun carreau,
               only: {one: Le seul carreau, other: Les seuls carreaux}}
    clubs: {subject: un trèfle, object: un trèfle, none: aucun trèfle,
            only: {one: Le seul trèfle, other: Les seuls trèfles}}
  other_than: "{suit} (sauf {cards})"
  or_else: "{first}, ou {second}"
  plus: "{common}, plus {choices}"
  none_of: {several: "{others} ni {last}", single: "{list}", sort: "{list}"}

reasoning:
  named: "{technique}. {sentence}"
  wrong_answers:
    one: "Vider d’abord {cells} : cette réponse est fausse."
    other: "Vider d’abord {cells} : ces réponses sont fausses."

  cell:
    same_suit: "{cell} touche {suits} : il y faut donc {open}."
    all_suits: "{cell} touche les quatre familles."
    same_rank:
      one: "{cell} ne peut pas être {ranks} : sa ligne ou sa colonne a déjà cette valeur."
      other: "{cell} ne peut pas être {ranks} : sa ligne ou sa colonne a déjà ces valeurs."
    next_rank: "{cell} touche {neighbours}, et ne peut donc pas être {ranks}."
    taken: {one: "{cards} n’est plus disponible.", other: "{cards} ne sont plus disponibles."}
    candidates: {one: "{cells} ne peut être que {cards}.", other: "{cells} ne peuvent être que {cards}."}
    same_candidates: "{cell} garde les mêmes possibilités."
    recalled: "On l’a vu, {cell} doit être {wanted}."
    recalled_from: "D’après {steps}, {cell} doit être {wanted}."
    step_before: "L’étape précédente exclut toute autre carte."
    steps_before:
      one: "L’étape {numbers} exclut toute autre carte."
      other: "Les étapes {numbers} excluent toute autre carte."

  card:
    question: "Où placer {card} ?"
    same_suit: {one: "{cells} touche {suit}.", other: "{cells} touchent {suit}."}
    next_rank: {one: "{cells} touche {neighbours}.", other: "{cells} touchent {neighbours}."}
    taken: {one: "{cells} n’est plus libre.", other: "{cells} ne sont plus libres."}
    places: {one: "{cards} ne peut aller qu’en {cells}.", other: "{cards} ne peuvent aller qu’en {cells}."}
    step_before: "L’étape précédente exclut toute autre case."
    steps_before:
      one: "L’étape {numbers} exclut toute autre case."
      other: "Les étapes {numbers} excluent toute autre case."
  lines:
    same_rank: {one: "{opening_lines} a déjà {rank}.", other: "{opening_lines} ont déjà {rank}."}
    clue:
      one: "{opening_lines} réserve ses cases vides à d’autres cartes."
      other: "{opening_lines} réservent leurs cases vides à d’autres cartes."
    crossing: "Comparer ses cases vides à ce que demandent {lines}."

  noted:
    exactly:
      one: "On l’a vu, {cells} ne peut pas être {cards}."
      other: "On l’a vu, {cells} ne peuvent pas être {cards}."
    exactly_from:
      one: "D’après {steps}, {cells} ne peut pas être {cards}."
      other: "D’après {steps}, {cells} ne peuvent pas être {cards}."
    roughly: "On sait déjà ce qui est exclu en {cells}."
    step_before: "On s’appuie sur l’étape précédente."
    steps_before: {one: "On s’appuie sur l’étape {numbers}.", other: "On s’appuie sur les étapes {numbers}."}

  line:
    needs: "{opening_line} ({clue}) demande {fillings}."
    lacks_a_sort: "{opening_line} ({clue}) demande {fillings}, car il ne reste {first}."
    lacks_two_sorts: "{opening_line} ({clue}) demande {fillings}, car il ne reste {first} ni {second}."
    lacks_a_card: "{opening_line} ({clue}) demande {fillings}, car {first} n’est pas disponible."
    lacks_two_cards: "{opening_line} ({clue}) demande {fillings}, car il ne reste ni {first} ni {second}."
    lacks_more: "{opening_line} ({clue}) demande {fillings}, vu les cartes restantes."
    needs_the_same: "{opening_line} demande toujours la même chose."
    impossible: "Les cartes restantes ne permettent pas de finir {line} ({clue})."
    takers:
      one: "Dans {line}, seule {cells} accepte {wanted}."
      other: "Dans {line}, seules {cells} acceptent {wanted}."
    few_takers_defeat:
      one: "Dans {line}, seule {cells} accepte {wanted} : c’est trop peu pour {fillings}."
      other: "Dans {line}, seules {cells} acceptent {wanted} : c’est trop peu pour {fillings}."
    no_taker: "Aucune case vide de {line} n’accepte {wanted}."
    no_taker_defeats: "Aucune case vide de {line} n’accepte {wanted}, ce qui exclut {fillings}."
    stock: {one: "{sort} qui reste est {cards}.", other: "{sort} qui restent sont {cards}."}
    stock_that_fits:
      one: "{opening_line} refuse {unfit} : s’il faut {wanted}, il ne reste que {cards}."
      other: "{opening_line} refuse {unfit} : s’il faut {wanted}, il ne reste que {cards}."
    stock_defeats: "{opening_line} refuse {unfit} : il reste trop peu de cartes pour {fillings}."
    both: "{cell} devrait être à la fois {first} et {second}, ce qui exclut {fillings}."
    idle: "{cell} ne peut pas être {choices}, ce qui exclut {fillings}."
    reserved:
      one: "Donc {line} doit prendre {cards}, qui ne peut pas aller ailleurs."
      other: "Donc {line} doit prendre {cards}, qui ne peuvent pas aller ailleurs."

  clash:
    same_suit:
      one: "De toute façon, {cells} ne peut pas être {cards} : {source} serait de la même famille."
      other: "De toute façon, {cells} ne peuvent pas être {cards} : {source} serait de la même famille."
    same_rank:
      one: "De toute façon, {cells} ne peut pas être {cards} : {source} aurait la même valeur."
      other: "De toute façon, {cells} ne peuvent pas être {cards} : {source} aurait la même valeur."
    next_rank:
      one: "De toute façon, {cells} ne peut pas être {cards} : {source} aurait la valeur d’avant ou d’après."
      other: "De toute façon, {cells} ne peuvent pas être {cards} : {source} aurait la valeur d’avant ou d’après."
    same_suit_same_rank:
      one: "De toute façon, {cells} ne peut pas être {cards} : {source} aurait la même famille ou la même
        valeur."
      other: "De toute façon, {cells} ne peuvent pas être {cards} : {source} aurait la même famille ou la même
        valeur."
    same_suit_next_rank:
      one: "De toute façon, {cells} ne peut pas être {cards} : {source} aurait la même famille, ou la valeur
        d’avant ou d’après."
      other: "De toute façon, {cells} ne peuvent pas être {cards} : {source} aurait la même famille, ou la valeur
        d’avant ou d’après."
    same_rank_next_rank:
      one: "De toute façon, {cells} ne peut pas être {cards} : {source} aurait la même valeur, ou celle
        d’avant ou d’après."
      other: "De toute façon, {cells} ne peuvent pas être {cards} : {source} aurait la même valeur, ou celle
        d’avant ou d’après."
    same_suit_same_rank_next_rank:
      one: "De toute façon, {cells} ne peut pas être {cards} : {source} aurait la même famille, la même
        valeur, ou celle d’avant ou d’après."
      other: "De toute façon, {cells} ne peuvent pas être {cards} : {source} aurait la même famille, la même
        valeur, ou celle d’avant ou d’après."

  cases:
    question: {one: "Peut-on mettre {cards} en {cells} ?", other: "Peut-on mettre {cards} en {cells} ?"}
    same_suit: "Pas si {source} est {choices} : ce serait la même famille."
    same_rank: "Pas si {source} est {choices} : ce serait la même valeur."
    next_rank: "Pas si {source} est {choices} : les valeurs se suivraient."
    so:
      one: "De toute façon, {cells} ne peut donc pas être {cards}."
      other: "De toute façon, {cells} ne peuvent donc pas être {cards}."

  so:
    last_card: "La dernière carte, {card}, va en {cell}."
    only_card: "En {cell}, il ne reste donc que {card}."
    only_place: "Donc {card} va en {cell}."
    forced_gap: {one: "Donc {cells} doit être {wanted}.", other: "Donc {cells} doivent chacune être {wanted}."}
    partner_cells: "{cells} se partagent ces cartes : aucune autre case ne peut les recevoir."
    partner_cards: "{cards} se partagent ces cases : aucune autre carte ne peut y aller."
    what_if: "C’est une impasse : {cell} ne peut donc pas être {card}."
    on_trust: "Aucune déduction courte n’aide ici. On admet donc que {cell} est {card}."

  what_if:
    suppose: "Supposons {card} en {cell}."
    cell_had: "En {cell}, il ne restait que {cards}."
    card_had: "{card} ne pouvait aller qu’en {cells}."
    cell_forced: "Alors {cell} serait {card}."
    card_forced: "Alors {card} irait en {cell}."
    no_card: "Alors aucune carte n’irait en {cell}."
    no_place: "Alors {card} n’aurait plus de place."

nudge:
  line_needs:
    rank:
      one: "Quelle valeur manque à {line} pour « {clue} » ?"
      other: "Quelles valeurs donneraient « {clue} » à {line} ?"
    suit:
      one: "Quelle famille manque à {line} pour « {clue} » ?"
      other: "Compter les familles de {line} : que manque-t-il pour « {clue} » ?"
    card:
      one: "Voir ce qui manque à {line} pour « {clue} »."
      other: "Voir quelles cartes manquent à {line} pour « {clue} »."
  which_card: "Quelle carte va donc en {cell} ?"
  only_card: "Regarder les voisines, la ligne et la colonne de {cell} : quelle carte y va encore ?"
  only_card_by_clues:
    one: "Chercher ce que demande {lines} : quelle carte va alors en {cell} ?"
    other: "Chercher ce que demandent {lines} : quelle carte va alors en {cell} ?"
  find_cards: "Noter les cartes possibles en {cells}."
  find_suit: "Trouver les cartes {suit} possibles en {cell}."
  find_few: {one: "Trouver la carte possible en {cell}.", other: "Trouver les {count} cartes possibles en {cell}."}
  which_place: "Les essayer dans {places} : laquelle ne va qu’en {cell} ?"
  other_gaps: les autres cases vides
  kept_out:
    one: "Noter les cartes possibles en {cell} : laquelle est exclue partout ailleurs par {lines} ?"
    other: "Noter les cartes possibles en {cell} : laquelle est exclue partout ailleurs par {lines} ?"
  forced_gap: "Voir ce que demande {line} : qu’est-ce que cela impose en {cell} ?"
  reserved_cards: "Voir ce que demande {line} : quelles cartes doit-elle se réserver ?"
  crossed:
    forced_gap:
      one: "Voir ce que demande {line} et ce que permet {lines} en {gaps} : que faut-il en {cell} ?"
      other: "Voir ce que demande {line} et ce que permettent {lines} en {gaps} : que faut-il en {cell} ?"
    reserved_cards:
      one: "Voir ce que demande {line} et ce que permet {lines} en {gaps} : quelles cartes réserver à {line} ?"
      other: "Voir ce que demande {line} et ce que permettent {lines} en {gaps} : quelles cartes réserver à {line} ?"
  either_way: {other: "Trouver les {count} cartes possibles en {source} : quelle carte excluent-elles toutes en {cells} ?"}
  either_way_suit: {other: "Trouver les {count} cartes possibles en {source} : quelle famille excluent-elles toutes en {cells} ?"}
  either_way_rank: {other: "Trouver les {count} cartes possibles en {source} : quelle valeur excluent-elles toutes en {cells} ?"}
  partner_cells: "Noter les cartes possibles en {cells}, et les exclure partout ailleurs."
  filling_cards: {other: "Trouver {count} cartes qui ne vont qu’en {cells}, et y exclure toutes les autres."}
  try_each: "Essayer chaque carte possible en {cell}, et exclure celle qui {dead_end}."
  try_and_follow: "Essayer chaque carte possible en {cell}, voir ce qu’elle impose en {cells}, et exclure celle qui {dead_end}."
  dead_end:
    cell: "ne laisse rien pour {cell}"
    card: "prive de place une carte qui doit aller en {cells}"
    line: "empêche de finir {line}"
  on_trust: "Aucune déduction courte n’aide ici. Voir {cell} dans la solution."
  once_more: "Revenir à {places} : que peut-on encore exclure ?"
  then_only_card: "Ensuite, une seule carte va en {cell}."
  then_one_place: "Ensuite, une carte n’a plus que {cell}."
  then_on_trust: "Ensuite, voir {cell} dans la solution."
  then_by_clues:
    only_card: "Voir ensuite {lines} : quelle carte reste pour {cell} ?"
    only_place: "Voir ensuite {lines} : quelle carte ne va qu’en {cell} ?"
  other_clues: {one: "Voir ce que demande {lines}.", other: "Voir ce que demandent {lines}."}
  other_hints: {one: "Reprendre les notes de l’indice {numbers}.", other: "Reprendre les notes des indices {numbers}."}

  stop: "{number}"
  route: "Remplir les cases dans cet ordre : {stops}."

lesson:
  rules_heading: Comment jouer au {kind}
  deck_heading: Le {kind} en plus grand
  techniques_heading: "{kind} : nouvelles\_techniques"
  right_word: Oui
  wrong_word: Non
  cards_left: Cartes encore à placer
  cards_tried: Les cartes à placer, essayées dans la case entourée
  row_clue: "**Ligne {line} :** {meaning}."
  column_clue: "**Colonne {line} :** {meaning}."

  suits_title: Valeurs et familles
  suits: ["La carte 5♥ a une **valeur**, 5, et une **famille**, cœur."]
  spades: pique
  hearts: cœur
  diamonds: carreau
  clubs: trèfle
  short_ranks: ["Voici les **valeurs**, dans l’ordre. {A} est l’as, qui vaut 1."]
  all_ranks: ["Voici les **valeurs**, dans l’ordre. {A} est l’as, {J} le valet, {Q} la dame et {K} le roi."]
  top_rank: "Dans une grille {size}×{size}, elles s’arrêtent à {top}."

  own_rules_title: Les règles en bref
  advice_title: Bon à savoir

  writing_title: Écrire les cartes à la main
  writing: ["Une lettre est plus rapide et plus claire qu’un tracé. Écrire **{spades}** pour ♠, **{hearts}** pour ♥, **{diamonds}** pour ♦ et **{clubs}** pour ♣ : 5♥ devient **5{hearts}**."]
  pieces_title: Jouer avec les cartes
  pieces: ["On découpe les cartes sous la grille. On en pose une sur une case vide, puis on vérifie chaque règle. Si elle ne va pas, on la retire et on en essaie une autre."]

  notes_title: Prendre des notes au crayon
  notes: ["On ne devine jamais. S’il reste deux ou trois cartes pour une case, on les note et on passe à une autre."]
  notes_captions:
    - Noter en petit les cartes possibles.
    - Barrer toute carte exclue.
    - Plus qu’une ? C’est la bonne.

  technique_title: "Technique « {technique} »"
  only_card_caption: La case entourée était vide. Observer les cases teintées.
  partner_cards_caption: Certaines notes sont omises.
  what_if_caption: En pointillé, de simples essais.
  only_place_tip: "**L’astuce :** si aucune case n’est réduite à une seule carte, choisir une carte et l’essayer dans
    chaque case vide."
  spares_note: Cela ne marche pas s’il y a plus de cartes que de cases vides.
  partner_cells_tip: "**L’astuce :** chercher, n’importe où dans la grille, deux cases qui n’ont en notes que les deux
    mêmes cartes. Cela vaut aussi pour trois cases et trois cartes."
  partner_cards_tip: "**L’astuce :** chercher deux cartes notées dans les deux mêmes cases, et nulle part ailleurs. Cela
    vaut aussi pour trois cartes et trois cases."
  what_if_tip: "**L’astuce :** en dernier recours, prendre une case à deux notes, ou une carte à deux places, et faire
    un essai sur quelques coups, sans appuyer. Seule une impasse prouve quelque chose : s’il n’en vient pas, on gomme
    et on essaie ailleurs."

  practice_title: Pour s’entraîner
  practice:
    - "Voici la même grille, avec sa première carte. Il n’y a plus qu’à la finir !"
    - "On continue en {cell}, en barrant chaque carte une fois placée."
    - "En panne ? On change de case. Ici, il y en a toujours une qui n’accepte qu’une carte."
  practice_aloud:
    - "Voici la même grille, avec sa première carte. Il n’y a plus qu’à la finir !"
    - "On montre {cell} du doigt. Quelle carte va là ? On la dit à voix haute."
    - "Puis on cherche une case pour chacune des autres."
  practice_answer: "Réponse : {answers}."
  practice_card: "{card} en {cell}"

  walkthrough_heading: "{kind} {number}, pas à pas"
  walkthrough_key:
    - "{size}×{size}, {level}. Observer les cases **teintées**. Une carte **entourée** vient d’être placée ; une carte
      **barrée** ne peut pas aller là. Les petites cartes sont des notes, où **…** en signale d’autres. **C4** :
      colonne C, ligne 4."
  what_if_key: ["Une carte entourée de **pointillés** n’est qu’un essai."]
  plain_steps_title: "{technique} : {count} étapes"
  solution_title: La solution

cardoku_lesson:
  cardoku_cells_title: Les cases voisines
  cardoku_cells:
    - "Une **ligne** est horizontale, une **colonne** verticale. Une case se nomme par sa colonne et sa ligne : le
      cercle est en **B2**."
    - "Deux cases sont **voisines** si elles se touchent par un côté. **B2** touche les quatre cases teintées. Les
      cases en diagonale ne sont pas voisines."

  same_rank_title: Pas de valeur en double par ligne ou colonne
  same_rank: ["On regarde toute la ligne et toute la colonne."]
  same_rank_captions: [Aucune valeur en double, Deux 5 sur une ligne]
  same_suit_title: Deux voisines sont de familles différentes
  same_suit: ["Cœur et carreau sont deux familles différentes. Pique et trèfle aussi."]
  same_suit_captions: [Un cœur et un carreau, Deux cœurs voisins]
  next_rank_title: Deux voisines ne se suivent pas
  next_rank: ["Un 3 ne touche donc ni un 2 ni un 4, quelle que soit la famille."]
  next_rank_captions: [3 et 5 ne se suivent pas, 3 et 4 se suivent]
  low_ace_title: "Jusqu’au 6×6, l’as vaut 1"
  low_ace: ["Un as ne peut pas toucher un 2, mais toute valeur plus haute est permise."]
  low_ace_captions: ["1 et {top} sont éloignés", 1 et 2 se suivent]
  ring_title: "En 7×7, l’as suit aussi le roi"
  ring: ["Les valeurs forment une boucle : {Q}, {K}, {A}, 2, 3. Un as ne touche ni un roi ni un 2."]
  ring_captions: ["{Q} et {A} ne se suivent pas", "{K} et {A} se suivent"]

  cardoku_only_card:
    - "On choisit une case et on y essaie chaque carte. Prenons **A3**, qui touche {A}♠ et 5♣."
    - "Ni pique ni trèfle, donc : cela exclut 3♠, 5♠, 2♣ et 6♣."
    - "La colonne A a déjà un as : cela exclut {A}♦."
    - "La case touche un 5, donc pas de 4 : cela exclut 4♥."
    - "Il ne reste que 3♥ ! On l’écrit en **A3**. Les autres cartes iront ailleurs."
  cardoku_only_card_caption: "Un 4×4, de l’as au 6. La case entourée était vide."
  cardoku_only_card_tip: "**L’astuce :** partir d’une case vide qui touche beaucoup de cartes. Exclure les familles,
    puis les valeurs. S’il reste deux cartes, changer de case et revenir plus tard."
  cardoku_only_place:
    - "On choisit une carte et on l’essaie dans chaque case vide. Où placer 4♦ ?"
    - "Pas en **D4** : la ligne 4 a déjà un 4."
    - "Ni en **B1** ni en **A2** : chacune touche un 5."
    - "Chaque carte doit aller quelque part, donc 4♦ va en **A1**."
  cardoku_either_way:
    - "**A3** touche un carreau, et ne peut donc être que 3♥ ou 4♥."
    - "Lequel ? Mystère. Mais dans tous les cas, c’est un cœur."
    - "**A4** touche **A3**, et ne peut donc pas être un cœur. On y barre 3♥ et 4♥."
    - "Il reste {A}♦ pour **A4**."
  either_way_tip: "**L’astuce :** dans une case qui a peu de notes, chercher ce que toutes interdisent. Que des cœurs ?
    Pas de cœur à côté. Que des 5 ? Pas d’autre 5 dans sa ligne ou sa colonne, ni de 4 ni de 6 à côté. Que des 4 et
    des 6 ? Pas de 5 à côté."
  two_reasons_title: Deux cas, deux raisons différentes
  two_reasons:
    - "Une case ne peut être que 3♥ ou 6♣. Peut-on mettre 4♣ à côté ? Essayons les deux."
    - "Chaque cas enfreint une règle : on y barre donc 4♣."
  two_reasons_captions: [3 et 4 se suivent, Deux trèfles voisins]
  cardoku_partner_cells:
    - "Parmi les cartes restantes, **D2** n’accepte que 5♠ ou 6♦. Il en va de même pour **A4**."
    - "L’une de ces jumelles prend 5♠, l’autre 6♦ : aucune autre case ne peut les recevoir."
    - "**C3** pouvait être 4♥ ou 6♦. On barre 6♦."
    - "Il reste 4♥ pour **C3**."
  cardoku_partner_cards:
    - "Où placer 5♥ et 5♣ ? Ni dans la ligne 4, qui a un 5, ni à côté d’un 4 ou d’un 6. Il reste **D1** et **A3**."
    - "Ces jumelles occupent les deux cases : aucune autre carte ne peut y aller."
    - "6♣ ne pouvait aller qu’en **D1** ou **D4**. On le barre en **D1**."
    - "Donc 6♣ va en **D4**."
  cardoku_what_if:
    - "**B2** ne peut être que 4♥ ou 4♦. Et si c’était 4♥ ?"
    - "{A}♥ ne va qu’en **B1** ou **C4**. Or **B1** touche maintenant un cœur : {A}♥ va donc en **C4**."
    - "6♥ ne va qu’en **A2**, **C4** ou **D4**. Or **C4** est prise, et les deux autres touchent un cœur."
    - "6♥ n’a plus de place : c’est une impasse ! **B2** n’est donc pas 4♥, mais 4♦."

crosscards_lesson:
  crosscards_cells_title: Lignes, colonnes et cases
  crosscards_cells:
    - "Une **ligne** est horizontale, une **colonne** verticale. Chacune est une **rangée** de cinq cartes, avec des
      **cases vides** à remplir."
    - "Une case se nomme par sa colonne et sa ligne : le cercle est en **B2**. Sa carte doit respecter les consignes des
      deux rangées teintées."

  run_title: "Une suite : des valeurs qui se suivent"
  run: ["Les cartes peuvent être dans le désordre, et de familles différentes."]
  run_captions: ["7, 8, 9 : suite de 3", "Sans 8, pas de suite de 3"]
  end_ace_title: L’as commence ou finit une suite
  end_ace: ["{A}, 2, 3 est une suite ; {Q}, {K}, {A} aussi. Mais l’as ne relie jamais le roi au 2."]
  end_ace_captions: ["{Q}, {K}, {A} : suite de 3", "{K}, {A}, 2 : pas une suite"]

  clues_title: Les consignes
  more_clues_title: Autres consignes
  clues: ["Les cartes teintées répondent à la consigne. Peu importent les autres : trois cartes de même valeur conviennent donc aussi pour une paire."]
  clue_name: "**{meaning}** · {clue}"

  crosscards_key: ["Dans ce que demande une rangée, {J} {J} 4 se lit deux valets et un 4 ; ♥ ♥, deux cœurs ; 5–9, chaque
    valeur de 5 à 9."]

  crosscards_only_card:
    - "La ligne 2 contient un 8, un valet et une dame. Pour une suite de 5, il lui faut un 9 et un 10."
    - "La colonne A a déjà deux cœurs. Pour en avoir 4 de même famille, il faut des cœurs en **A1** et **A2**."
    - "**A2** est dans les deux rangées : c’est donc un 9 ou un 10, et un cœur."
    - "Parmi les cartes restantes, seul 10♥ convient. On l’écrit en **A2**."
  crosscards_only_card_tip: "**L’astuce :** partir d’une rangée qui n’a qu’une ou deux cases vides. Chercher ce qui lui
    manque, puis regarder la rangée qui croise chacune."
  crosscards_only_place:
    - "On choisit une carte et on l’essaie dans chaque case vide. Où placer {K}♠ ?"
    - "Pas en **D2** : la ligne 2 ne veut que des cœurs."
    - "Ni en **B5** ni en **D5** : la ligne 5 a un 8, et une suite de 5 ne va pas du 8 au roi."
    - "Chaque carte doit aller quelque part, donc {K}♠ va en **B4**."
  crosscards_forced_gap:
    - "La colonne B a trois trèfles. Il lui en faut un quatrième, en **B2** ou **B5**."
    - "Pas en **B5**, car la ligne 5 ne veut que des piques."
    - "**B2** est donc forcément un trèfle. On y barre les piques."
    - "Le seul trèfle qui reste est 6♣ : il va en **B2**."
  forced_gap_tip: "**L’astuce :** trouver une valeur ou une famille indispensable à une rangée, et chercher quelles
    cases vides l’acceptent. Les rangées qui la croisent n’en laissent souvent qu’une."
  crosscards_reserved_cards:
    - "La colonne B a un 10 et un roi. Pour une suite de 4, il lui faut un valet et une dame."
    - "Le seul valet qui reste est {J}♦ : il est réservé à la colonne B. On le barre en **C3**."
    - "Il manque un carreau à la colonne C. Il reste {Q}♦ pour **C3**."
  reserved_cards_tip: "**L’astuce :** compter les cartes restantes qui donneraient à une rangée ce qui lui manque. S’il
    y en a juste assez, elles ne peuvent pas aller hors de cette rangée."
  crosscards_partner_cells:
    - "Il ne reste aucun trèfle : la colonne B demande donc les quatre piques restants."
    - "Dans les lignes 1 et 4, toute carte ajoutée en demande une autre de sa valeur, et il ne reste pas d’autre as ni
      d’autre 10. **B1** et **B4** ne peuvent donc être que 6♠ ou {J}♠."
    - "Ces jumelles prennent les deux cartes : aucune autre case ne peut les recevoir."
    - "Il ne reste aucun 8 : la suite de la colonne A demande donc un valet. En **A1**, on barre {J}♠ ; il reste {J}♦."
  crosscards_partner_cards:
    - "Où placer {Q}♦ et {K}♦ ? Ni dans la ligne 1 ni dans la colonne A, qui attendent des trèfles."
    - "Ni dans la colonne B, qui demande un 10 et un valet. Il reste **E2** et **E4**."
    - "Ces jumelles occupent les deux cases : aucune autre carte ne peut y aller."
    - "{J}♠ ne va donc pas en **E2**. Comme ce n’est pas un trèfle, il ne lui reste que **B2**."
  crosscards_what_if:
    - "La ligne 1 demande 6♣ et 7♣. Et si **A1** était 7♣ ? Alors **D1** serait 6♣."
    - "Il faudrait deux 5 pour la paire de la colonne A, et un 4 et un 5 pour la suite de la colonne D."
    - "Toutes les cases vides sont dans ces deux colonnes : 6♠ n’a plus de place. C’est une impasse !"
    - "**A1** n’est donc pas 7♣, mais 6♣."

play:
  no_script: Ce jeu a besoin de JavaScript. Ouvrez le fichier dans un navigateur, et non dans un aperçu, ou activez
    JavaScript.
  not_saved: "Ce navigateur ne gardera pas votre partie : laissez la page ouverte."

  tools:
    undo: Annuler
    redo: Rétablir
    notes: Notes
    check: Vérifier
    hint: Indice

  erase: Vider la case
  close: Fermer
  more: Couleurs et options
  restart: Recommencer
  reveal: Voir la solution
  start: Jouer
  next_puzzle: Grille suivante

  colours: Couleurs
  themes:
    classic: Classique
    four_colour: Quatre couleurs
    colour_blind: Daltonisme
    mono: Noir et blanc
    own: D’origine

  puzzles: Grilles
  puzzle: "Grille {number}"
  puzzles_solved: {one: "{count} résolue sur {total}", other: "{count} résolues sur {total}"}
  progress: {one: "{count} placée sur {total}", other: "{count} placées sur {total}"}

  choices: "Carte pour {cell}"

  spoken:
    card: {spades: "{rank} de pique", hearts: "{rank} de cœur", diamonds: "{rank} de carreau", clubs: "{rank} de trèfle"}
    courts: {A: as, J: valet, Q: dame, K: roi}
    grid: Grille
    empty: "{cell}, vide"
    given: "{cell}, {card}, carte de départ"
    filled: "{cell}, {card}"
    noted: "{cell}, vide. Notes : {cards}"
    used: "{card}, en {cell}"
    broken: Enfreint une règle
    wrong: Mauvaise carte
    met: Consigne respectée

  prompt:
    idle: "Choisissez une carte puis une case, ou l’inverse."
    card: "Choisissez une case pour {card}."
    cell: "Choisissez une carte pour {cell}."
    notes: "Mode notes : les cartes choisies sont seulement notées au crayon."
    given: "La carte de départ en {cell} ne bouge pas."
    suit: "Tapez la famille : {keys}"
    not_to_place: "{card} ne fait pas partie des cartes à placer."
    restarted: "La grille est vidée. « Annuler » remet vos cartes."
    revealed: "Voici la solution."

  broken:
    twice: "{first} et {second} contiennent la même carte."
    same_rank: "{first} et {second} ont la même valeur dans une ligne ou une colonne."
    same_suit: "{first} et {second} sont voisines et de la même famille."
    next_rank: "{first} et {second} sont voisines et leurs valeurs se suivent."
    row: "Ces cartes ne peuvent pas respecter la consigne de la ligne {line} : {clue}."
    column: "Ces cartes ne peuvent pas respecter la consigne de la colonne {line} : {clue}."
    more: {one: "Il y a {count} autre problème.", other: "Il y a {count} autres problèmes."}

  check:
    nothing: "Placez d’abord une carte, puis vérifiez."
    right: {one: "Votre carte est bien placée.", other: "Vos {count} cartes sont bien placées."}
    wrong: {one: "La carte en {cells} est mal placée.", other: "Les cartes en {cells} sont mal placées."}
    take_back: {one: La retirer, other: Les retirer}
    by_rules: "Aucune règle n’est enfreinte. Ce fichier ne contient pas les réponses et ne peut rien vérifier de plus."

  hint:
    look: "Observez les cases teintées."
    faded: "Cet indice fait comme si les cartes estompées n’étaient pas placées."
    next: Étape suivante
    tell: Voir la réponse
    place: Placer la carte

  finish:
    heading: Bravo !
    saw_solution: "Chaque carte est à sa place, après un coup d’œil à la solution."
    unaided: "Chaque carte est à sa place, et sans aucun indice."
    hints:
      one: "Chaque carte est à sa place, avec {count} indice."
      other: "Chaque carte est à sa place, avec {count} indices."
    all: "C’était la dernière grille : vous les avez toutes résolues."

  controls:
    heading: Sur cet écran
    place: "Choisissez une carte puis une case, ou l’inverse. Vous pouvez aussi glisser la carte sur sa case."
    choices: "Un clic droit ou un appui long sur une case ouvre le tableau des cartes."
    notes: "Activez **Notes** pour noter au crayon les cartes possibles d’une case."
    keyboard: Clavier
    arrows: Se déplacer dans la grille
    type: "Taper une carte : sa valeur, puis sa famille"
    enter: Ouvrir le tableau des cartes
    keys: {enter: Entrée, delete: Suppr, control: Ctrl}

packs:
  numbers:
    sheet:
      route_key: "Ces numéros donnent l’ordre des cases, pas les nombres des cartes. **C4** : colonne C, ligne 4."
      route_key_short: "C’est l’ordre des cases, pas les nombres des cartes."
    nudge:
      stop: "n°{number}"
      either_way_suit: {other: "Trouver les {count} cartes possibles en {source} : quel dessin excluent-elles toutes en {cells} ?"}
      either_way_rank: {other: "Trouver les {count} cartes possibles en {source} : quel nombre excluent-elles toutes en {cells} ?"}
    typing:
      suits: {spades: E, hearts: F, diamonds: G, clubs: A}
      advice: "À l’écran, taper le nombre, puis {spades} (étoile), {hearts} (fleur), {diamonds} (goutte) ou {clubs} (arbre) : 5{hearts} pour 5♥."
    cardoku:
      rules:
        - "Remplir les cases vides avec les **cartes à placer**. Chacune ne sert qu’une fois."
        - "Jamais deux fois le **même nombre** par ligne ou colonne."
        - "Deux cartes voisines n’ont jamais le **même dessin**."
        - "Deux cartes voisines **ne se suivent jamais** : pas de 3 à côté d’un 4."
      brief_rules:
        - "Une carte par case vide ; chacune ne sert qu’une fois."
        - "Jamais deux fois le **même nombre** par ligne ou colonne."
        - "Deux voisines (par un côté) n’ont jamais le **même dessin**."
        - "Deux voisines (par un côté) **ne se suivent jamais**."
      ace_note: ""
    notation:
      sort:
        A: {subject: un 1, object: un 1, none: aucun 1, only: {one: Le seul 1, other: Les seuls 1}}
        spades: {subject: une étoile, object: une étoile, none: aucune étoile, only: {one: La seule étoile, other: Les seules étoiles}}
        hearts: {subject: une fleur, object: une fleur, none: aucune fleur, only: {one: La seule fleur, other: Les seules fleurs}}
        diamonds: {subject: une goutte, object: une goutte, none: aucune goutte, only: {one: La seule goutte, other: Les seules gouttes}}
        clubs: {subject: un arbre, object: un arbre, none: aucun arbre, only: {one: Le seul arbre, other: Les seuls arbres}}
    reasoning:
      cell: {all_suits: "{cell} touche les quatre dessins."}
      clash:
        same_suit:
          one: "De toute façon, {cells} ne peut pas être {cards} : {source} aurait le même dessin."
          other: "De toute façon, {cells} ne peuvent pas être {cards} : {source} aurait le même dessin."
        same_rank:
          one: "De toute façon, {cells} ne peut pas être {cards} : {source} aurait le même nombre."
          other: "De toute façon, {cells} ne peuvent pas être {cards} : {source} aurait le même nombre."
        next_rank:
          one: "De toute façon, {cells} ne peut pas être {cards} : {source} aurait le nombre d’avant ou d’après."
          other: "De toute façon, {cells} ne peuvent pas être {cards} : {source} aurait le nombre d’avant ou d’après."
        same_suit_same_rank:
          one: "De toute façon, {cells} ne peut pas être {cards} : {source} aurait le même dessin ou le même nombre."
          other: "De toute façon, {cells} ne peuvent pas être {cards} : {source} aurait le même dessin ou le même nombre."
        same_suit_next_rank:
          one: "De toute façon, {cells} ne peut pas être {cards} : {source} aurait le même dessin, ou le nombre d’avant ou d’après."
          other: "De toute façon, {cells} ne peuvent pas être {cards} : {source} aurait le même dessin, ou le nombre d’avant ou d’après."
        same_rank_next_rank:
          one: "De toute façon, {cells} ne peut pas être {cards} : {source} aurait le même nombre, ou celui d’avant ou d’après."
          other: "De toute façon, {cells} ne peuvent pas être {cards} : {source} aurait le même nombre, ou celui d’avant ou d’après."
        same_suit_same_rank_next_rank:
          one: "De toute façon, {cells} ne peut pas être {cards} : {source} aurait le même dessin, le même nombre, ou celui d’avant ou d’après."
          other: "De toute façon, {cells} ne peuvent pas être {cards} : {source} aurait le même dessin, le même nombre, ou celui d’avant ou d’après."
      cases:
        same_suit: "Pas si {source} est {choices} : ce serait le même dessin."
        same_rank: "Pas si {source} est {choices} : ce serait le même nombre."
        next_rank: "Pas si {source} est {choices} : les nombres se suivraient."
    lesson:
      suits_title: Nombres et dessins
      suits: ["La carte 5♥ a un **nombre**, 5, et un **dessin**, une fleur."]
      spades: étoile
      hearts: fleur
      diamonds: goutte
      clubs: arbre
      short_ranks: ["Voici les **nombres**, dans l’ordre."]
    cardoku_lesson:
      same_rank_title: Pas de nombre en double par ligne ou colonne
      same_rank_captions: [Aucun nombre en double, Deux 5 sur une ligne]
      same_suit_title: Deux voisines ont des dessins différents
      same_suit: ["Il y a quatre dessins : étoile, fleur, goutte et arbre."]
      same_suit_captions: [Une fleur et une goutte, Deux fleurs voisines]
      next_rank_title: Deux voisines ne se suivent pas
      next_rank: ["Un 3 ne touche donc ni un 2 ni un 4, quel que soit le dessin."]
      cardoku_only_card:
        - "On choisit une case et on y essaie chaque carte. Prenons **A3**, qui touche 1♠ et 5♣."
        - "Ni étoile ni arbre, donc : cela exclut 3♠, 5♠, 2♣ et 6♣."
        - "La colonne A a déjà un 1 : cela exclut 1♦."
        - "La case touche un 5, donc pas de 4 : cela exclut 4♥."
        - "Il ne reste que 3♥ ! On le place en **A3**. Les autres cartes iront ailleurs."
      cardoku_only_card_caption: "Un 4×4, de 1 à 6. La case entourée était vide."
      cardoku_only_card_tip: "**L’astuce :** partir d’une case vide qui touche beaucoup de cartes. Exclure les dessins, puis les nombres. S’il reste deux cartes, changer de case et revenir plus tard."
      cardoku_either_way:
        - "**A3** touche une goutte, et ne peut donc être que 3♥ ou 4♥."
        - "Lequel ? Mystère. Mais dans tous les cas, c’est une fleur."
        - "**A4** touche **A3**, et ne peut donc pas être une fleur. On y barre 3♥ et 4♥."
        - "Il reste 1♦ pour **A4**."
      either_way_tip: "**L’astuce :** dans une case qui a peu de notes, chercher ce que toutes interdisent. Que des fleurs ? Pas de fleur à côté. Que des 5 ? Pas d’autre 5 dans sa ligne ou sa colonne, ni de 4 ou de 6 à côté. Que des 4 et des 6 ? Pas de 5 à côté."
      two_reasons_captions: ["3 et 4 se suivent", Deux arbres voisins]
      cardoku_what_if:
        - "**B2** ne peut être que 4♥ ou 4♦. Et si c’était 4♥ ?"
        - "1♥ ne va qu’en **B1** ou **C4**. Or **B1** touche maintenant une fleur : 1♥ va donc en **C4**."
        - "6♥ ne va qu’en **A2**, **C4** ou **D4**. Or **C4** est prise, et les deux autres touchent une fleur."
        - "6♥ n’a plus de place : c’est une impasse ! **B2** n’est donc pas 4♥, mais 4♦."
    play:
      spoken:
        card: {spades: "{rank} étoile", hearts: "{rank} fleur", diamonds: "{rank} goutte", clubs: "{rank} arbre"}
        courts: {A: "1"}
      prompt: {suit: "Tapez le dessin : {keys}"}
      broken:
        same_rank: "{first} et {second} ont le même nombre dans une ligne ou une colonne."
        same_suit: "{first} et {second} sont voisines et ont le même dessin."
        next_rank: "{first} et {second} sont voisines et leurs nombres se suivent."
      controls: {type: "Taper une carte : son nombre, puis son dessin"}
    cover:
      cardoku:
        - "Replacer les cartes manquantes. Chacune a un **nombre** et un **dessin**."
        - "Pas de nombre en double par ligne ou colonne."
        - "Deux cartes voisines (par un côté) ont des dessins différents."
        - "Deux cartes voisines ne se suivent jamais : pas de 3 à côté d’un 4."

book:
  volume: "Volume {volume}"
  isbn: "ISBN {isbn}"
  promise: Chaque grille de ce livre a une solution et une seule.
  deals_promise: Chaque donne de ce livre peut être gagnée.
  made_with: "Réalisé avec printkit {version}, tirage {seed}."

  contents: Sommaire
  introduction: Introduction
  how_to_play: "Comment jouer au {kind}"
  sized_title: "{kind} {size}×{size}"
  level_title: "{kind} · {level}"
  hints: Indices
  solutions: Solutions
  about_author: À propos de l’auteur
  also_by: "{author} a aussi publié"
  other_books: À découvrir aussi
  notes: Notes

  lesson_entry: "Leçon : {subject}"
  subjects: "{others}, {last}"

  puzzle_name: "Grille {number}"
  puzzle_range: "Grilles {first} à {last}"
  one_grid: "Format {smallest}×{smallest}"
  grid_range: "Du {smallest}×{smallest} au {largest}×{largest}"
  easy_note: Trouver une case qui n’accepte qu’une carte.
  medium_note: Prendre une carte, et lui chercher une place.
  hard_note: Noter les cartes possibles de chaque case, et voir ce que cela exclut.
  expert_note: Essayer une carte de tête, et poursuivre jusqu’à l’impasse.
  beyond_note: Ici, aucune leçon ne suffit.
  hints_note: Ils montrent où chercher, sans tout dévoiler.
  solutions_note: Les réponses sont en gras.
  progress: Une grille résolue, un numéro à barrer

  how_to_play_alone: Comment jouer
  one_puzzle: Grille
  many_puzzles: Grilles

cover:
  large_print: GROS CARACTÈRES
  puzzles: {one: "{count} grille", other: "{count} grilles"}
  under_count: {one: grille, other: grilles}
  under_deals: {one: donne, other: donnes}
  summary_with_deals: "{held} · {levels}"
  and_deals: {one: "+ {count} réussite · {levels}", other: "+ {count} réussites · {levels}"}
  deals:
    - Choisissez une donne et prenez les cartes du jeu.
    - Disposez-les d’après son image ou son code.
    - Jouez. Si vous bloquez, lisez le coup de pouce ou la solution.
  level_range: "{easiest} – {hardest}"
  one_level: "Niveau : {easiest}"
  summary: {one: "{count} grille · {levels}", other: "{count} grilles · {levels}"}

  how_it_works: "Le principe du {kind}"
  cardoku:
    - "Replacer les cartes manquantes. Chacune a une **valeur**, son nombre ({A}\_vaut\_1), et une **famille**,
      son\_symbole."
    - "Pas de valeur en double par ligne\_ou\_colonne."
    - "Deux cartes voisines (par un côté) sont de familles différentes."
    - "Deux cartes voisines ne se suivent jamais : pas de 3 à\_côté\_d’un\_4."
  cardoku_7:
    - "Replacer les cartes manquantes. Les **valeurs** forment une boucle : {A}, 2 à 10, {J}, {Q}, {K}, {A}. La
      **famille**, c’est\_le\_symbole."
    - "Pas de valeur en double par ligne\_ou\_colonne."
    - "Deux cartes voisines (par un côté) sont de familles différentes."
    - "Deux cartes voisines ne se suivent jamais : ni 3\_et\_4, ni\_{K}\_et\_{A}."
  crosscards:
    - "Replacer les cartes manquantes. Chacune a une **valeur**, son nombre ou sa lettre, et une **famille**,
      son\_symbole."
    - "Chaque ligne et chaque colonne respecte sa consigne, dans n’importe\_quel\_ordre."
    - "Dans une suite, les valeurs se suivent : 7-8-9. L’as est fort\_ou\_faible."
  cards_to_place: Cartes à placer
  worked: "La case entourée n’accepte que {worked}. Les autres suivent, une à une."
  with_deals: "Le livre propose aussi des donnes de {games}."
  promises:
    - Une seule solution, sans deviner
    - Chaque technique en images
    - Toutes les solutions à la fin

books:
  both_kinds: Cardoku et CrossCards
  blurb: |
    Vous aimez le sudoku ? Voici ses cousins du tapis vert.

    Deux jeux de logique nés d’un simple paquet de cartes. Inutile de savoir jouer aux cartes : un crayon suffit.
  booklet:
    title: Cartes et logique
  large_print:
    title: "Cartes et logique en\_grand"
  solitaire:
    title: Réussites à gagner
    subtitle: Des donnes à jouer avec de vraies cartes
    blurb: |
      Malchance, ou victoire manquée ? Avec ce livre, vous le saurez.

      Chaque donne peut être gagnée, et sa solution figure à la fin. Un court code la prépare sans dévoiler les cartes cachées.
  pocket:
    title: "Cartes et logique en\_poche"
    subtitle: Pour le bus et la file d’attente
  children:
    title: Mon premier Cardoku
    subtitle: Jeux de logique pour petits futés
    dedication: |
      Ce livre appartient à

      ______________________
    introduction: |
      Des cartes sont tombées de ces grilles. Sauras-tu les remettre à leur place ?

      Il te faut un crayon et une gomme. Pas besoin de savoir jouer aux cartes : les pages suivantes t’expliquent tout.

      Les premières grilles sont petites, et elles grandissent avec tes progrès. Chacune n’a qu’une solution, et tu
      n’as jamais besoin de deviner.

      Tu bloques ? Cela arrive à tout le monde. À la fin du livre, les indices te montrent quelle case essayer.
    blurb: |
      Des cartes sont tombées. Sauras-tu les remettre à leur place ?

      Commence par les petites grilles, puis attaque les grandes. Des images te guident, et des indices t’aident si tu
      bloques.
    small: Premiers pas
    middling: On grandit !
    large: Les grandes grilles
    harder: Remue-méninges
  paperback:
    title: Cardoku & CrossCards
    subtitle: Jeux de logique, cartes sur table
    introduction: |
      Pour ce livre, un crayon suffit. Chaque jeu est une grille de cartes dont certaines ont été retirées : à vous de
      les remettre en place.

      La difficulté monte marche par marche. Le livre commence par de petites grilles, chaque chapitre s’ouvre sur les
      plus abordables, et une courte leçon présente chaque technique juste avant qu’elle ne vous serve.

      Chaque grille a une solution et une seule, que le raisonnement suffit à trouver. Si vous bloquez, consultez les
      indices avant les solutions : ils montrent où chercher et vous laissent faire le reste.
    blurb: |
      Vous aimez le sudoku ? Voici ses cousins du tapis vert.

      Au Cardoku, placez les cartes sans répéter un nombre dans une rangée, ni un symbole entre voisines.
      Au CrossCards, chaque ligne et chaque colonne a sa consigne : une paire, une suite, un carré…
  instead:
    deals: Chaque réussite de ce livre peut être gagnée avec de vraies cartes.
    deals_promise: Chaque donne est gagnable
    pencil_for_puzzles: Pour les grilles, un crayon suffit.
    title: Cartes et logique
    one_cousin: Vous aimez le sudoku ? Voici son cousin du tapis vert.
    one_kind: "Un jeu de logique né d’un simple paquet de cartes. Inutile de savoir jouer aux cartes : un crayon suffit."
    cardoku: Au Cardoku, placez les cartes sans répéter un nombre dans une rangée, ni un symbole entre voisines.
    crosscards: "Au CrossCards, chaque ligne et chaque colonne a sa consigne : une paire, une suite, un carré…"
    lessons: Une courte leçon présente chaque technique juste avant qu’elle ne vous serve.
    pictures: Des images te guident.
    one_solution: Chaque grille a une solution et une seule.
    one_answer: Chaque grille n’a qu’une solution.
    hints: Quand une grille a des indices, sa page dit où les trouver.
    some_hints: Repère les grilles qui ont des indices.
    solutions: Les solutions sont en fin d’ouvrage.
    answers: Les réponses sont à la fin du livre.
    pencil_and_eraser: Il te faut un crayon et une gomme.
    stuck: Tu bloques ? Cela arrive à tout le monde.
    hints_promise: Des indices si vous bloquez
    some_hints_promise: Des indices pour certaines grilles

classes:
  title: La grille du jour
  week_title: "{title} · Semaine {volume}"
  key: Corrigé
  caption: "Grille {number}, page {page}"
  copies: {one: "{count} exemplaire", other: "{count} exemplaires"}
  day: "Jour {number}"
  monday: Lundi
  tuesday: Mardi
  wednesday: Mercredi
  thursday: Jeudi
  friday: Vendredi
  saturday: Samedi
  sunday: Dimanche

deals:
  title: "{game} : donnes"
  subtitle: Des donnes gagnables
  subtitle_of_game: "{title} : des donnes gagnables"
  deal: "Donne {number}"
  record: Cochez vos victoires
  date_and_notes: Date, notes
  guide_to: "{game} : préparer une donne"
  counted: {one: "{count} donne", other: "{count} donnes"}
  code_row: "Ligne {letter}"
  nudge: "Coup de pouce : {moves}"
  set_up: "Voici la table au départ. Pour une donne numérotée, voir « Préparer une donne »."
  no_shuffling: "Cela vaut pour une partie libre. Pour une donne numérotée, ne mélangez pas : suivez « Préparer une donne »."
  your_cards: "Les cartes nécessaires"
  stand_ins: "Un jeu ordinaire suffit. Ses cartes remplacent celles du jeu comme ci-dessous ; écartez les autres."
  own_cards: "Ce jeu a ses propres {cards} cartes : un jeu ordinaire ne suffit pas. Vous pouvez les écrire sur des cartes vierges, d’après la liste ci-dessous."
  laying_out: Préparer une donne
  with_hidden_cards: Chaque donne a un code, qui met les cartes dans le bon ordre sans que vous les voyiez. Ne mélangez à aucun moment.
  with_open_cards: "Toutes les cartes sont visibles : il suffit de reproduire l’image. Ou suivez le code de la donne, qui les classe pour vous. Ne mélangez à aucun moment."
  take_out: "Retirez {cards}, et posez ces cartes comme sur l’image de la donne."
  sort: "Classez ces {cards} cartes, ligne après ligne. Tenez-les **face cachée**, la première sur le dessus."
  first_row: "Prévoyez {piles} tas, numérotés comme ici. Lisez la ligne A du code, un chiffre par carte : prenez la carte du dessus et posez-la face cachée sur le tas de ce numéro."
  gather: "Ramassez les tas sans les retourner : le 1 sur le 2, les deux sur le 3, et ainsi de suite jusqu’au {piles}. Sautez les tas vides."
  other_rows: Distribuez et ramassez de même pour la ligne suivante du code, jusqu’à la dernière.
  deal_out: "Distribuez par le dessus, carte par carte, dans l’ordre ci-dessous. Allez de gauche à droite, rangée après rangée, en sautant les piles déjà complètes. Comparez ensuite la table à l’image."
  nothing_to_deal: "Il n’y a rien à distribuer. Posez les cartes en un seul tas, face cachée."
  dealt: "**{place} :** {dealt}"
  rest: "**{place} :** les cartes restantes, telles quelles."
  remove: "Enfin, retirez toutes les cartes « {card} »."
  stuck: Si vous bloquez
  about_nudges: "La ligne à l’envers sous une donne indique ses premiers coups. Les coups s’écrivent ainsi :"
  about_nudges_briefly: "La ligne à l’envers sous une donne indique ses premiers coups. Ils sont expliqués au début des solutions."
  reading: "{game} : lire les solutions"
  about_columns: Partez de la donne telle qu’elle a été distribuée, et lisez chaque colonne de haut en bas.
  key:
    onto_card: "{card} → {other} signifie : posez la première carte sur la seconde."
    onto_place: "{card} → {place} signifie : posez la carte à cet emplacement. Les emplacements d’une même sorte se comptent depuis la gauche, rangée par rangée."
    marked: "**{place}** est la pile qui commence par {rank}."
    into_gap: "{card} → {place} signifie : posez la carte dans ce trou. Comptez les rangées depuis le haut, et les places depuis la gauche."
    run: "{card} +2 signifie que les deux cartes posées dessus la suivent."
    twins: Si le jeu a des cartes en double, l’emplacement où prendre la carte figure entre parenthèses.
    turn: "**Tirez jusqu’à** {card} (3) signifie : retournez les cartes une à une jusqu’à voir celle-ci. Ici, c’est la troisième."
    redeal: "**Nouveau tour** signifie : retournez la pile visible pour la parcourir de nouveau."
    always_obvious: "**{place} :** dès qu’une carte peut y aller, placez-la aussitôt. Ces coups ne sont pas notés."
    obvious: "**{place} :** placez-y aussitôt une carte qui convient, si toutes celles qui pourraient aller sur elle ailleurs y sont déjà. Ces coups ne sont pas notés."
    turned_cards_wait: "Seules les cartes de « {place} » attendent qu’un coup les nomme."
  turn: {one: "Tirez {card}", other: "Tirez jusqu’à {card} ({count})"}
  redeal: Nouveau tour
  pile: "{place}\_{number}"
  marked_pile: "{place}\_«\_{rank}\_»"
  gap: "rang {row}, n° {place}"
  steps: {one: "{count} étape", other: "{count} étapes"}
  after: "Après l’étape {number}"
  continued: "{deal_name}, suite"

deck:
  players: "1 joueur"
  metric_ruler: "50 mm"
  imperial_ruler: "2 pouces, si imprimé à 100\_%"
  caption: "{title} · feuille {sheet} sur {sheets}"
  backs_title: "{title} : dos"
  names: {cards: Cartes}

standard_names:
  playing_cards: Cartes à jouer
  spades: Pique
  hearts: Cœur
  diamonds: Carreau
  clubs: Trèfle
  ace: As
  jack: Valet
  queen: Dame
  king: Roi
  red_joker: Joker rouge
  black_joker: Joker noir
  blank: Carte blanche

symbol_names:
  number_cards: Cartes nombres
  flowers: Fleurs
  drops: Gouttes
  trees: Arbres
  stars: Étoiles
  moons: Lunes
  leaves: Feuilles
  bells: Cloches
  gems: Joyaux
  shields: Boucliers
  hearts: Cœurs

mendicot_names:
  skip: Passe
  reverse: Inversion
  draw_two: Plus Deux
  wild: Joker
  wild_draw_four: Joker Plus Quatre
  bells: Cloches
  moons: Lunes
  leaves: Feuilles
  stars: Étoiles

globalcafe_names:
  lady: Dame
  gentleman: Monsieur
  australia: Australie
  brazil: Brésil
  canada: Canada
  china: Chine
  egypt: Égypte
  france: France
  greece: Grèce
  india: Inde
  japan: Japon
  kenya: Kenya
  mexico: Mexique
  norway: Norvège
  united_nations: Nations unies

joker:
  index: "J\nO\nK\nE\nR"
  tag: Joker

calibration:
  title: Calibrage de l’imprimante
  heading: Alignez le dos de vos cartes
  front: "**Recto.** La lecture se fait au verso."
  rulers: "Chaque règle doit mesurer 100 mm. Sinon, enregistrez sa longueur dans le navigateur, ou avec une commande
    comme :\n**{rulers_command}**"
  ruler_across: Règle horizontale
  ruler_down: Règle verticale
  across: Gauche-droite
  down: Haut-bas
  steps:
    - "Imprimez les deux pages sur une feuille, à 100\_%, en retournant sur le {edge}. Sans recto verso automatique,
      repassez la feuille comme vous le ferez pour les cartes."
    - Tenez cette face vers vous, devant une fenêtre ou une lampe, pour voir les deux longs traits par transparence.
    - "Sur chaque échelle, repérez la graduation qui tombe sur le trait. Une graduation fine est à mi-chemin du nombre
      suivant. Par exemple : Gauche-droite +1,5 et Haut-bas -0,5."
    - "Saisissez vos deux nombres sur la page web de printkit, ou reportez-les dans cette commande :\n\
      **{offset_command}**"

kit:
  cards: {one: "{count} carte", other: "{count} cartes"}
  by_colour: {suit: couleur, suits: couleurs}
  by_symbol: {suit: famille, suits: familles}

bookmarks: {rules: Règles, cards: Cartes, mat: Tapis, score: Scores, box: Boîte,
            rules_card: Carte des règles, deals: Premières donnes, record: Carnet de parties}

rule_sheet:
  making: "**Fabriquez votre jeu.** Imprimez à 100\_% (« taille réelle »), sans ajuster à la page."
  on_paper: "**Sur papier** de 80 à 120\_g/m² : {on_paper}."
  this_file_on_paper: "**Ce fichier sur papier** de 80 à 120\_g/m² : {on_paper}."
  on_card: "**Sur bristol** de 200 à 300\_g/m² : {on_card}."
  other_file_on_card: "**L’autre fichier sur bristol** de 200 à 300\_g/m² : {on_card}."
  the_rest: Coupez, pliez et collez le reste comme indiqué.
  key: "**{label} :** {dealt}{about}"
  illegal: "**Non.** {caption}"
  approved: "**Oui.** {caption}"
  odds: "Sur {deals} donnes, un ordinateur en a gagné {winnable} ; impossibles : {unwinnable} ; indécises :
    {undecided}."
  odds_hidden: "Sur {deals} donnes, un ordinateur qui voyait tout en a gagné {winnable} ; impossibles : {unwinnable} ;
    indécises : {undecided}. Un programme simple, voyant ce que vous voyez, en a gagné {player_wins}."

kit_words:
  # « Chacune » et « elles » renvoient à des noms féminins : pile, colonne, cellule, fondation, main.
  deal_nothing: rien au départ.
  deal: "{cards}, {facing}."
  deal_to_each: "{cards} chacune, {facing}."
  deal_to_one: "{cards} en tout, {facing}."
  deal_to_some: "{filled} d’entre elles reçoivent {cards} chacune, {facing}."
  deal_unevenly: "{counts} cartes, {facing}."
  deal_the_rest: le reste, {facing}.
  face_up_all: face visible
  face_up_top: face cachée, sauf la dernière de chaque pile
  face_up_none: face cachée

  outlined: creux
  solid: plein
  first_colour: une couleur
  second_colour: l’autre couleur
  colour_black: noir
  colour_grey: gris
  colour_red: rouge
  colour_orange: orange
  colour_brown: marron
  colour_yellow: jaune
  colour_green: vert
  colour_blue: bleu
  colour_purple: violet
  colour_pink: rose

  part_on_page: "{part} (p.\_{first})"
  part_on_pages: "{part} (p.\_{first}–{last})"
  part_rules: règles
  part_cards: cartes
  part_mat: tapis
  part_score: feuille de score
  part_box: boîte
  part_rules_card: carte des règles
  part_deals: premières donnes
  part_record: carnet
  long_edge: bord long
  short_edge: bord court
  print_duplex: Imprimez en recto verso ({edge}), puis découpez.
  print_separate: Retournez les feuilles sur le {edge}, imprimez les dos, puis découpez.
  print_fold: Pliez chaque feuille sur les pointillés, collez, puis découpez.
  print_none: Découpez en suivant les repères.

score_sheet:
  title: Feuille de score
  name: Nom

record_sheet:
  title: Carnet de parties
  note: Notez chaque partie, et cochez-la si vous gagnez.
  note_with_starters: Les premières donnes sont déjà inscrites. Notez ensuite chaque partie, et cochez-la si vous
    gagnez.
  deal: Donne
  level: Niveau
  date: Date
  minutes: Minutes
  won: Gagnée
  notes: Notes
  played: Parties jouées
  wins: Parties gagnées
  streak: Meilleure série

rules_card:
  place: "**{label} :** {text}"
  the_place: "«\_{place}\_»"
  start_with: Commencez par {ranks}.
  start_only_with: "Si vide : {ranks} seulement."
  start_with_any: "Si vide : carte au choix."
  start_as_dealt: Commencez toujours par la valeur distribuée ici.
  stay_empty: Une place vide le reste.
  one_card: Une carte par place.
  in_order: Ouvrez-les dans l’ordre.
  build_up: Montez de {steps}.
  build_down: Descendez de {steps}.
  build_both_ways: Montez ou descendez de {steps}.
  build_each: "De gauche à droite, avancez de {steps}."
  build_each_up: "De gauche à droite, montez de {steps}."
  build_level: Posez la même valeur.
  build_any: Toute valeur va sur toute autre.
  suit: famille
  suit_any: Peu importe la {suit}.
  suit_same: Gardez la même {suit}.
  suit_alternate: Alternez {red} et {black}.
  wrap: "{highest} et {lowest} se suivent."
  capacity: {one: "{count} carte au plus.", other: "{count} cartes au plus."}
  sources: "Seule une carte de {places} peut y aller."
  turn: "Retournez une à une sur {place}."
  passes: {one: Un seul passage., other: "{count} passages."}
  endless: Passages illimités.
  stay: Les cartes y restent.
  runs_never: Seule la carte du dessus se joue.
  play_to: "Jouez celle du dessus sur {places}."
  runs_any: Les suites se déplacent d’un bloc.
  runs_by_cells: "Les suites se déplacent d’un bloc : cellules vides plus une carte."
  runs_doubled: Chaque autre pile vide ici double ce nombre.
  turn_up: Retournez toute carte cachée libérée.
  turn_up_one: "Retournez les cartes une à une."
  gaps: Déplacez une carte vers un trou dans l’un de ces cas.
  after_lower: Elle suit la carte de gauche, dans sa famille.
  before_higher: Elle précède celle de droite, dans sa famille.
  lowest_after_highest: "{lowest} vient alors juste après {highest}."
  beside_gap: Le trou touche un autre trou.
  at_ends: C’est la première ou la dernière place.
  win_all_on: "But : toutes les cartes ici."
  win_clear: "But : tout vider ici."
  win_in_runs: "But : chaque famille en une suite montante, de départ libre."
  aim_all_on: "Pour gagner, placez toutes les cartes sur {places}."
  aim_clear: "Pour gagner, videz {places}."
  aim_in_runs: "Rangez chaque famille en une suite montante, de départ libre."
  score: "{points} points, moins 1 par coup ; à 0, c’est perdu."
  about_moves: "Une carte est libre si aucune autre ne la couvre. Déplacez une carte libre à la fois, là où la règle le permet. Elle se pose sur la carte libre de cet emplacement."
  about_runs: "Une suite est faite de cartes visibles posées selon la règle, jusqu’à la carte libre. Elle va là où irait sa première carte."

mat:
  whole: "**{title}.** Découpez le tapis, ou jouez sur la feuille telle quelle."
  tiled: "**{title} : feuille {sheet} sur {sheets},** à poser par rangées de {across}. Coupez les bords en pointillé et
    collez-les sur la bande grise de la feuille voisine, en faisant coïncider les losanges."

box:
  folding: "**Boîte {title}.** Découpez le trait plein et pliez les pointillés vers l’arrière.\n\
    **1.** Collez la languette 1 à l’intérieur du bord opposé, pour former un tube.\n\
    **2.** En bas, repliez les petits rabats, puis la languette 2, et collez le fond dessus. Rentrez le rabat pour fermer."
  stacks: Elle contient {stacks} paquets égaux, côte à côte.
  first_tab: Coller 1
  second_tab: Coller 2

# Vocabulaire des jeux : pioche, défausse, fondation, cellule, colonne, pile, carte libre, suite, famille, tapis.
# « Couleur » désigne toujours l’encre. {suit} devient couleur ou famille, selon le jeu imprimé (voir `kit`).

headings:
  cards: Cartes
  aim: But
  set_up: Mise en place
  winning: Victoire
  moves: Coups
  working_stacks: Piles de travail
  common_stack: Pioche
  limits: Limites
  runs: Suites
  counting: Séries
  scoring: Points
  your_turn: À votre tour
  actions: Actions
  pieces: Matériel
  seating: Placement
  tips: Conseils
  odds: Chances

places:
  cell: {name: Cellule, plural: Cellules, counted: {one: "{count} cellule", other: "{count} cellules"}}
  cell_about: Une seule carte par cellule.
  cell_rule: Une seule carte.
  foundation: {name: Fondation, plural: Fondations, counted: {one: "{count} fondation", other: "{count} fondations"}}
  stock: {name: Pioche, plural: Pioches, counted: {one: "{count} pioche", other: "{count} pioches"}}
  stock_rule: "Une carte à la fois.\nUn seul passage."
  discard_pile: {name: Défausse, plural: Défausses, counted: {one: "{count} défausse", other: "{count} défausses"}}
  top_card_rule: Jouez la carte du dessus.
  hand: {name: Main, plural: Mains, counted: {one: "{count} main", other: "{count} mains"}}

tips:
  solution_at_once: "Jouez sur les piles d’arrivée dès que possible : cela ne nuit jamais."
  foundation_at_once: "Jouez sur les fondations dès que possible : cela ne nuit jamais."
  low_cards: Montez les as et les 2 sans attendre. Une carte plus haute peut encore servir d’appui.
  empty_column: "Une colonne vide vaut au moins une cellule : elle double la suite déplaçable."
  way_out: Avant de mettre une carte en cellule, voyez comment elle en sortira.
  nines: "Une pile de travail vide ne sert qu’à un 9 : videz-en une quand un 9 est à portée."
  empty_stack: "Une pile de travail vide vaut mieux qu’une cellule : on peut y bâtir."
  kings_only: "Une colonne vide ne sert qu’à un roi : videz-en une quand un roi est à portée."
  look_first: "Parcourez la pioche pour voir ce qu’elle contient : son ordre ne change jamais."
  kings_last: "Un roi ne part que pour finir une fondation : les cartes sous lui attendront longtemps."
  backwards: "Défaussez à rebours d’une suite : un 6 posé sur un 8 repart de deux en deux."
  empty_cross: "Rien n’oblige à remplir une pile vide de la croix : gardez-la pour une carte gênante."
  needed_first: "Les valeurs juste après celle de départ servent en premier : ne les enterrez pas."
  open_early: "Si une carte peut ouvrir la fondation suivante, profitez-en : les autres attendent."
  second_pass: "Au second passage, la défausse revient dans le même ordre : retenez-en le début."
  two_gaps: "Deux trous voisins acceptent toute carte : gardez-les groupés."
  plan_runs: "Choisissez d’abord où ira chaque suite : une carte déjà en place épargne un coup."

standard_pack:
  without_jokers: Ce jeu se joue sans les jokers. Retirez-les avant de mélanger.
  pieces: "{cards} cartes en quatre familles. Ordre croissant : as ({A}), 2 à 10, valet ({J}), dame ({Q}), roi\_({K})."
  description: Le paquet classique, pour tous les jeux
  players: Pour tous les jeux

number_cards:
  description: Des cartes pour tous les nombres, en autant de couleurs que vous voulez
  players: Pour compter et jouer avec les nombres
  pieces_of_four: "{cards} cartes : de 0 à X (dix) en quatre {suits}. Le 6 et le 9 sont soulignés. Le symbole indique la
    {suit}."
  pieces_of_five: "{cards} cartes : de 0 à 9 en cinq {suits}. Le 6 et le 9 sont soulignés. Le symbole indique la {suit}."

base_numbers:
  working_stack: {name: Pile de travail, plural: Piles de travail,
                  counted: {one: "{count} pile de travail", other: "{count} piles de travail"}}
  stacks_about: Décalez les cartes pour voir chaque nombre.
  stacks_rule: "Descendre, même {suit}.\nVide : carte au choix."
  solution_stack: {name: Pile d’arrivée, plural: Piles d’arrivée,
                   counted: {one: "{count} pile d’arrivée", other: "{count} piles d’arrivée"}}
  solutions_about: Une par {suit}, à monter depuis le 0.
  solutions_rule: "D’abord le 0.\nMonter, même {suit}."
  aim: Ranger toutes les cartes sur les piles d’arrivée, chacune recevant une {suit}, dans l’ordre à partir de 0.
  setup: Mélangez bien et distribuez comme sur le schéma. Les piles de travail peuvent dépasser du tapis.
  winning: Vous gagnez quand toutes les cartes sont sur les piles d’arrivée. On ne compte pas de points. Vous perdez
    s’il ne reste aucun coup, ou seulement des allers-retours.
  examples:
    one_lower: Même {suit}, et un de moins.
    other_suit: Les {suits} sont différentes.
    one_higher: Sur une pile de travail, on descend.
    zero: Un 0 commence sa pile d’arrivée.

base_klondike:
  common_stack: {name: Pioche, plural: Pioches, counted: {one: "{count} pioche", other: "{count} pioches"}}
  common_rule: Tirez une carte à la fois.
  open_pile: {name: Défausse, plural: Défausses, counted: {one: "{count} défausse", other: "{count} défausses"}}
  turned_rule: Jouez la carte libre.
  setup: Mélangez bien. Formez les piles de travail comme sur le schéma et posez une carte sur la défausse. Le reste
    forme la pioche.
  winning: Vous gagnez quand toutes les cartes sont sur les piles d’arrivée. On ne compte pas de points. Vous perdez si
    toute la pioche défile sans carte à jouer ni nouveau coup.
  moves:
    - "Une carte est libre si aucune autre ne la couvre. Déplacez une carte libre d’une pile de travail ou de la
      défausse vers :"
    - "**Une pile de travail :** sur sa carte libre, qui doit être de la même {suit} et valoir un de plus."
    - "**Sa pile d’arrivée :** d’abord le 0, puis le 1, et ainsi de suite. Une carte posée n’en bouge plus."
  runs:
    - Des cartes visibles d’une même {suit} qui descendent jusqu’à la carte libre, comme 7-6-5, forment une suite. Toute
      suite, même prise dans une plus longue, peut aller d’un bloc sur une pile de travail qui accepte sa plus haute
      carte.
    - Une pile de travail vide accepte toute carte libre ou suite. Quand une carte cachée devient libre, retournez-la.
  common: Quand vous voulez, retournez-en une carte sur la défausse, face visible. Une fois la pioche épuisée, retournez
    la défausse sans la mélanger pour former une nouvelle pioche, autant de fois que vous voulez.

base_cells:
  moves:
    - "Une carte est libre si aucune autre ne la couvre. Déplacez une carte libre à la fois, d’une pile de travail ou
      d’une cellule vers :"
    - "**Une pile de travail :** sur sa carte libre, qui doit être de la même {suit} et valoir un de plus."
    - "**Une cellule vide :** la carte peut y attendre aussi longtemps que vous voulez."
    - "**Sa pile d’arrivée :** d’abord le 0, puis le 1, et ainsi de suite. Une carte posée n’en bouge plus."

nsolitaire:
  description: La réussite classique, avec les nombres de zéro à dix

nklondike:
  description: Le Klondike, avec des nombres de cinq couleurs
  stacks_about: La première pile est vide au départ.

nfreecell:
  description: Des nombres de cinq couleurs à trier, avec l’aide de cinq cellules
  stacks_rule: "Descendre, même {suit}.\nVide : un 9 seulement."
  runs: Les cartes ne se déplacent jamais ensemble, même si elles se suivent. Seul un 9 peut aller sur une pile de
    travail vide.

nfreecell2:
  description: Quatre couleurs, quatre cellules et des suites à déplacer d’un bloc
  runs:
    - Des cartes d’une même {suit} qui descendent jusqu’à la carte libre, comme 7-6-5, forment une suite. Toute suite,
      même prise dans une plus longue, peut aller d’un bloc sur une pile de travail qui accepte sa plus haute carte. Une
      pile de travail vide accepte toute carte libre ou suite.
    - Combien de cartes à la fois ? Ajoutez un au nombre de cellules vides, puis doublez pour chaque pile de travail
      vide, sauf celle où va la suite. Deux cellules vides et une autre pile vide permettent six cartes.

freenumcell:
  description: Des nombres de cinq couleurs à trier ; une pile vide accepte toute carte
  runs: Les cartes ne se déplacent jamais ensemble, même si elles se suivent. Toute carte libre peut aller sur une pile
    de travail vide.

freecelllight:
  description: Une première réussite, toutes cartes visibles

freecell:
  description: Toutes les cartes sont visibles, et presque toutes les donnes sont gagnables
  column: {name: Colonne, plural: Colonnes, counted: {one: "{count} colonne", other: "{count} colonnes"}}
  columns_about: Décalez les cartes pour voir chaque valeur.
  columns_rule: "Descendre en alternant {red} et {black}.\nVide : carte au choix."
  foundations_about: Une par famille.
  foundations_rule: "De l’as au roi,\nmême famille."
  aim: Ranger toutes les cartes sur les fondations, chacune recevant une famille, dans l’ordre de l’as au roi.
  setup: Mélangez bien et distribuez comme sur le schéma. Les colonnes peuvent dépasser du tapis.
  moves:
    - "Une carte est libre si aucune autre ne la couvre. Déplacez une carte libre à la fois, d’une colonne ou d’une
      cellule vers :"
    - "**Une colonne :** sur sa carte libre, qui doit valoir un de plus. Alternez : {red} (♥\_♦) sur {black} (♠\_♣), ou
      {black} sur {red}. Une colonne vide accepte toute carte libre."
    - "**Une cellule vide :** la carte peut y attendre aussi longtemps que vous voulez."
    - "**Sa fondation :** d’abord l’as, puis le 2, et ainsi de suite. Une carte posée n’en bouge plus."
  runs:
    - Des cartes alternées qui descendent jusqu’à la carte libre, comme 8♠ 7♥ 6♣, forment une suite. Toute suite, même
      prise dans une plus longue, peut aller d’un bloc sur une colonne qui accepte sa plus haute carte.
    - Combien de cartes à la fois ? Ajoutez un au nombre de cellules vides, puis doublez pour chaque colonne vide, sauf
      celle où va la suite. Deux cellules vides et une autre colonne vide permettent six cartes.
  winning: Vous gagnez quand les quatre rois sont sur les fondations. On ne compte pas de points. Vous perdez s’il ne
    reste aucun coup, ou seulement des allers-retours.
  examples:
    alternating: C’est {red} sur {black}, et un de moins.
    same_pair: C’est {red} sur {red}.
    one_higher: Dans une colonne, on descend.
    ace: Un as commence sa fondation.

8off:
  description: Descendre par famille, avec l’aide de huit cellules
  columns_rule: "Descendre, même famille.\nVide : un roi seulement."
  moves:
    - "Une carte est libre si aucune autre ne la couvre. Déplacez une carte libre à la fois, d’une colonne ou d’une
      cellule vers :"
    - "**Une colonne :** sur sa carte libre, qui doit être de la même famille et valoir un de plus. Seul un roi peut
      aller sur une colonne vide."
    - "**Une cellule vide :** la carte peut y attendre aussi longtemps que vous voulez."
    - "**Sa fondation :** d’abord l’as, puis le 2, et ainsi de suite. Une carte posée n’en bouge plus."
  runs: "Des cartes d’une même famille qui descendent jusqu’à la carte libre, comme 8♥ 7♥ 6♥, forment une suite. Toute
    suite, même prise dans une plus longue, peut aller d’un bloc sur une colonne qui accepte sa plus haute carte.
    Maximum : le nombre de cellules vides, plus un. Trois cellules vides permettent donc quatre cartes."
  examples:
    same_suit: Même famille, et un de moins.
    other_suit: Les familles sont différentes.
    empty_column: Seul un roi va sur une colonne vide.

broken:
  description: Compter par un, deux, trois et quatre ; aussi appelé le Calcul
  foundations_about: Elles commencent par un as, un 2, un 3 et un 4.
  foundations_rule: "Suivez la série ci-dessus.\nFamille libre."
  discards_about: Décalez leurs cartes pour voir celles qui attendent.
  discards_rule: "La carte tirée attend\nici, sur toute autre."
  aim: Monter quatre fondations de treize cartes, chacune selon sa série, jusqu’au roi. Les familles ne comptent pas.
  setup: Sortez un as, un 2, un 3 et un 4 quelconques pour commencer les fondations. Mélangez le reste pour former la
    pioche.
  counting:
    - "**De 1 en 1 :** {A}, 2, 3, 4, 5, 6, 7, 8, 9, 10, {J}, {Q}, {K}"
    - "**De 2 en 2 :** 2, 4, 6, 8, 10, {Q}, {A}, 3, 5, 7, 9, {J}, {K}"
    - "**De 3 en 3 :** 3, 6, 9, {Q}, 2, 5, 8, {J}, {A}, 4, 7, 10, {K}"
    - "**De 4 en 4 :** 4, 8, {Q}, 3, 7, {J}, 2, 6, 10, {A}, 5, 9, {K}"
  moves:
    - Retournez la première carte de la pioche. Posez-la sur une fondation qui attend cette valeur, ou face visible sur
      la défausse de votre choix. Vous pouvez la défausser même si elle est jouable.
    - À tout moment, la carte du dessus d’une défausse peut aller sur une fondation qui l’attend, mais nulle part
      ailleurs.
    - Les cartes des fondations n’en bougent plus. On ne parcourt la pioche qu’une fois.
  winning: "Vous gagnez quand chaque fondation a atteint son roi. On ne compte pas de points. Vous perdez si la pioche
    est épuisée et qu’aucune carte du dessus n’est jouable. Les rois viennent en dernier : mieux vaut leur réserver une
    défausse."
  examples:
    in_twos: De 2 en 2, le 8 suit le 6, quelle que soit la famille.
    wrong_step: De 2 en 2, le 6 attend un 8.
    past_the_king: "De 3 en 3, on compte au-delà du roi : le 2 suit la dame."

fours:
  description: Cinq piles en croix et quatre coins à remplir ; aussi appelé les Quatre Saisons
  cross_pile: {name: Pile de la croix, plural: Piles de la croix,
               counted: {one: "{count} pile en croix", other: "{count} piles en croix"}}
  cross_rule: "Descendre, famille libre.\nVide : carte au choix."
  corner: {name: Coin, plural: Coins, counted: {one: "{count} coin", other: "{count} coins"}}
  corners_about: Cette carte donne la valeur de départ.
  corners_rule: "Valeur de départ, puis\nmonter, même famille."
  waste: {name: Défausse, plural: Défausses, counted: {one: "{count} défausse", other: "{count} défausses"}}
  waste_about: Elle reçoit les cartes de la pioche.
  aim: Ranger toutes les cartes dans les quatre coins, une famille entière par coin, dans l’ordre.
  setup: Mélangez. Posez cinq cartes en croix, et une sixième dans le coin en haut à gauche.
  moves:
    - "Quand vous voulez, retournez la première carte de la pioche sur la défausse, face visible. On ne parcourt la
      pioche qu’une fois, et rien n’oblige à poser une carte jouable. Déplacez, une à la fois, la carte du dessus de la
      défausse ou
      d’une pile de la croix vers :"
    - "**Un coin :** vide, il n’accepte que la valeur de départ. On monte ensuite dans la même famille, l’as suivant le
      roi. En partant du 7, cela donne 7, 8, 9, 10, {J}, {Q}, {K}, {A}, et ainsi de suite jusqu’au 6. Les cartes des
      coins n’en
      bougent plus."
    - "**Une pile de la croix :** votre carte doit valoir un de moins que celle du dessus, quelle que soit sa famille.
      Un roi peut aller sur un as. Une pile vide accepte la carte du dessus de la défausse ou d’une autre pile."
  winning: Vous gagnez quand chaque coin a ses treize cartes. On ne compte pas de points. Vous perdez si la pioche est
    épuisée et qu’il ne reste aucun coup, ou seulement des allers-retours.
  examples:
    cross_down: Sur la croix, on descend, toutes familles mêlées.
    cross_up: Sur la croix, on ne monte jamais.
    corner_ace: Dans un coin, l’as suit son roi.
    corner_suit: Un coin n’accepte qu’une famille.

friday13:
  description: Treize petites piles de quatre, à ouvrir dans l’ordre
  foundations_about: Les autres attendent la valeur indiquée.
  foundations_rule: "Famille libre.\nOuvrir dans l’ordre,\nligne par ligne."
  stock_rule: "Une carte à la fois.\nDeux passages."
  aim: Monter treize fondations de quatre cartes dont les valeurs se suivent. Les familles ne comptent pas.
  setup: Sortez un valet, une dame, un roi et un as quelconques pour ouvrir les quatre premières fondations. Mélangez le
    reste pour former la pioche.
  moves:
    - Retournez la première carte de la pioche. Posez-la sur une fondation qui l’attend, ou face visible sur la
      défausse. Vous pouvez la défausser même si elle est jouable.
    - Une fondation accepte la valeur juste au-dessus, l’as suivant le roi, jusqu’à compter quatre cartes. Le tapis
      indique les quatre valeurs de chacune. Les cartes des fondations n’en bougent plus.
    - "Les fondations vides s’ouvrent dans l’ordre : la première avec un 2, la suivante avec un 3, et ainsi de suite
      jusqu’au 10.
      Un 5 ne peut ouvrir la sienne tant qu’un 4 n’a pas ouvert la précédente."
    - À tout moment, la carte du dessus de la défausse peut aller sur une fondation.
    - Pioche épuisée ? Retournez la défausse sans la mélanger, pour un dernier passage.
  winning: Vous gagnez quand chaque fondation a ses quatre cartes. On ne compte pas de points. Vous perdez si, après le
    second passage, la carte du dessus de la défausse n’est pas jouable.
  examples:
    past_the_king: L’as suit le roi, quelle que soit la famille.
    in_order: "Le 2 a ouvert sa fondation : le 3 peut ouvrir la suivante."
    out_of_order: Le 4 doit attendre qu’un 3 ouvre la fondation précédente.

mazeking:
  description: Déplacer les cartes de trou en trou pour ordonner chaque famille
  place: {name: Case, plural: Cases, counted: {one: "{count} case", other: "{count} cases"}}
  any_card: Toute carte peut venir ici.
  next_row: Vers la ligne suivante
  row_above: Depuis la ligne du dessus
  grid_about: En pointillé, les trous laissés par les cartes blanches.
  aim: Ranger chaque famille en une suite continue, en jouant le moins de coups possible.
  pieces: "{cards} cartes : 11 blanches, et quatre familles avec as ({A}), 2 à 10, valet ({J}), dame ({Q}), roi\_({K})."
  setup: "Mélangez le tout, posez une carte sur chaque case, puis retirez les blanches. La grille se lit comme une
    page : la fin d’une ligne compte comme voisine de gauche du début de la suivante. La dernière case ne ramène pas à
    la première."
  moves:
    - "Déplacez une carte de votre choix dans un trou ; elle en laisse un nouveau. Il faut remplir au moins une de ces
      conditions :"
    - Elle est de la même famille que la carte à gauche du trou, et vaut un de plus.
    - Elle est de la même famille que la carte à droite du trou, et vaut un de moins.
    - C’est un as, et un roi quelconque est à gauche du trou ; ou un roi, et un as quelconque est à droite.
    - Le trou est la toute première ou la toute dernière case de la grille.
    - Le trou a un autre trou à sa gauche ou à sa droite. Pour corser le jeu, interdisez ce dernier cas.
  winning: "Vous gagnez quand les treize cartes de chaque famille forment une suite croissante, sans trou. Une suite
    peut partir de toute valeur, l’as suivant le roi : du 7 au roi, puis de l’as au 6, par exemple. Elle peut continuer
    à la ligne suivante, et l’ordre des familles est libre."
  scoring: Pointez vos coups sur la feuille de score. Une victoire vaut 100 points, moins un par coup. Vous perdez si
    vous atteignez 100 coups ou ne pouvez plus jouer.
  examples:
    after: La carte suit le 6 de sa famille.
    before: La carte précède le 10 de sa famille.
    neither: La carte ne va avec aucune voisine.
  score:
    row: Partie
    columns: [Joueur, Un bâton par coup, Coups, Score]
    note: Une victoire vaut 100 points, moins un par coup. À 0, vous avez perdu.

mendicot:
  description: Jouez une carte assortie et videz votre main avant les autres
  players: "2 à 10 joueurs"
  hands_about: Une par joueur, à regarder sans la montrer.
  stock_rule: Piochez une carte au lieu de jouer.
  discards_rule: "Même {suit}, nombre ou action,\nou n’importe quel Joker."
  aim: Gagner chaque manche en posant toutes ses cartes le premier, et marquer les points de celles qui restent aux autres.
  pieces: "{cards} cartes. Chacune des quatre {suits} a un 0 et, en double, 1 à 9, Passe, Inversion et Plus Deux. S’y
    ajoutent quatre Jokers et quatre Jokers Plus Quatre. Le symbole indique la {suit}."
  setup: "Un donneur mélange, distribue et retourne une carte pour commencer la défausse. Son voisin de gauche commence,
    puis on joue dans le sens horaire. Une carte Passe, Inversion ou Plus Deux retournée agit comme si le donneur
    l’avait jouée : après une Inversion, son voisin de droite commence (à deux, le donneur). Sur un Joker, le premier
    joueur choisit la {suit}. Un Joker Plus Quatre est remis dans la pioche : retournez une autre carte."
  turn:
    - Posez sur la défausse une carte de même {suit}, même nombre ou même action que celle du dessus, ou bien un Joker
      ou un Joker Plus Quatre.
    - Ou piochez une carte, même si vous pouviez jouer. Si elle convient, vous pouvez la poser aussitôt, mais aucune
      autre.
    - En posant votre avant-dernière carte, annoncez « Dernière carte ! » Si vous oubliez et qu’on le signale avant que
      le suivant ne joue ou ne pioche, piochez deux cartes.
    - Quand la pioche est épuisée, mélangez la défausse, sauf la carte du dessus, pour former une nouvelle pioche. Si
      elle ne suffit pas, piochez ce qui reste. S’il ne reste rien, jouez si vous le pouvez, sinon passez.
  actions:
    - "**Passe :** le joueur suivant passe son tour."
    - "**Plus Deux :** le joueur suivant pioche deux cartes et passe son tour."
    - "**Inversion :** le jeu change de sens. À deux joueurs, elle agit comme une carte Passe."
    - "**Joker :** posez-le sur n’importe quelle carte et annoncez la {suit} à suivre."
    - "**Joker Plus Quatre :** comme le Joker, et le suivant pioche quatre cartes et passe son tour. Il n’est permis que
      si vous n’avez aucune carte de la {suit} en cours, mais vous pouvez bluffer."
    - "**Défi :** avant de piocher ces quatre cartes, le suivant peut demander à voir votre main. Si vous bluffiez, vous
      les piochez et il joue normalement. Sinon, il en pioche six et passe son tour. Dans les deux cas, votre carte et
      votre {suit} restent valables."
    - "**Pas de cumul :** qui doit piocher deux ou quatre cartes ne peut y échapper en posant une autre carte de ce
      type."
  scoring: "La manche s’arrête quand un joueur pose sa dernière carte. Si c’est un Plus Deux ou un Joker Plus Quatre, le
    suivant pioche d’abord. Le gagnant marque les cartes restées dans les autres mains : chaque nombre pour sa valeur,
    20 points par Passe, Inversion ou Plus Deux, 50 par Joker ou Joker Plus Quatre. Puis le voisin de gauche du donneur
    distribue la manche suivante."
  winning: Le premier joueur à dépasser 500 points gagne.
  examples:
    suit: Même {suit}.
    number: Même nombre.
    action: Même action.
    nothing: Rien en commun.
  score:
    row: Manche
    last_rows: Total
    note: Un nombre compte pour sa valeur, une action 20 points, tout Joker 50. Le premier à dépasser 500 points gagne.

globalcafe:
  description: Installez des clients de douze pays aux tables d’un café
  players: "2 à 4 joueurs"
  credit: D’après un jeu de Rudi Hoffmann. Ce kit a son propre plateau, ses textes et ses dessins, sans lien avec
    l’auteur ni ses éditeurs.
  table: {name: Table, plural: Tables, counted: {one: "{count} table", other: "{count} tables"}}
  tables_about: rondes, avec l’emblème d’un pays. Chaque pays en a deux.
  chair: {name: Chaise, plural: Chaises, counted: {one: "{count} chaise", other: "{count} chaises"}}
  chairs_about: quatre par table. Une chaise entre deux tables appartient aux deux.
  bar_stool: {name: Tabouret de bar, plural: Tabourets de bar,
              counted: {one: "{count} tabouret de bar", other: "{count} tabourets de bar"}}
  stools_about: à remplir de gauche à droite, d’abord en haut.
  hands_about: Une par joueur, étalée à la vue de tous.
  words:
    cards_counted: {one: "{count} client", other: "{count} clients"}
    part_cards: clients
    part_mat: plateau
  aim: Marquer le plus de points en attablant les clients ensemble, si possible entre compatriotes.
  pieces: "Le plateau, une feuille de score et {cards} clients : quatre dames et quatre messieurs de chacun des douze
    pays, plus deux dames et deux messieurs des Nations unies, les jokers."
  setup: Mélangez les clients face cachée pour former la pioche ; chacun en tire cinq. Le plus jeune commence, puis on
    joue dans le sens horaire.
  turn:
    - "Faites l’une de ces trois actions, ou passez si aucune n’est possible. Puis piochez pour compléter votre main,
      qui est de cinq clients au départ :"
    - "**Asseoir :** placez un ou deux clients de votre main sur des chaises vides, en marquant après chacun."
    - "**Bar :** placez un client, jamais un joker, sur le tabouret suivant, et gagnez ou perdez les points indiqués."
    - "**Échanger :** prenez en main un joker assis et remplacez-le par un de vos clients, autre qu’un joker, du même
      sexe et admis sur cette chaise. Vous ne marquez rien."
  seating:
    - Un client doit être du pays d’au moins une table voisine de sa chaise. Entre deux tables, il est assis aux deux.
    - Une table de plusieurs clients doit réunir une dame et un monsieur, deux d’un sexe et un de l’autre, ou deux de
      chaque.
      Cela vaut pour les deux tables d’une chaise partagée.
    - Un client ne peut être seul à une table que s’il marque à l’autre table de sa chaise, si votre second client le
      rejoint dans le même tour, ou s’il est le premier à prendre une chaise.
    - Un joker garde son sexe et prend un seul des pays que permet sa chaise. Tournez sa tête vers une table de ce pays.
  scoring:
    - Après avoir assis un client, comptez les points de chaque table voisine de sa chaise. À partir de deux clients,
      chaque client rapporte un point ; un client seul ne rapporte rien. Doublez les points de la table si tous sont du
      même pays.
    - Chaque fois que vous complétez une table de quatre compatriotes, votre main compte un client de moins jusqu’à la
      fin de la partie.
  winning:
    - La partie s’arrête après un tour qui laisse le bar plein, toutes les chaises prises, quatre clients ou moins dans
      la pioche, ou une main réduite à zéro. Elle s’arrête aussi si tous passent à la suite.
    - Retirez 5 points par client resté en main, ou 10 si c’est un joker. Le meilleur score gagne ; en cas d’égalité,
      la victoire est partagée.
  examples:
    couple: Une dame et un monsieur à la table de leur pays.
    two_ladies: Pour deux dames, il faut d’abord un monsieur à table.
    alone: Elle est seule, sauf si votre second client la rejoint.
    two_tables: Il est admis à la table France, même seul, car il marque à la table Kenya.
    wrong_nation: Aucune des deux tables n’est de son pays.
    joker: Ce joker compte comme un monsieur du Kenya.
    one_nation: "6 points : trois clients, le double car tous du même pays."
    mixed: "3 points : trois clients de pays mêlés, on ne double pas."
    both_tables: "6 points : deux clients à la table Kenya, et deux doublés à la table France."
  score:
    row: Tour
    last_rows: [En main, Total]
    note: Notez les points de chaque tour. À la fin, retirez 5 points par client en main, ou 10 si c’est un joker.
