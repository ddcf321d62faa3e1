# Traduit par un modèle de langage. Les explications sont dans ../en/moves.yaml.
nowhere: Une carte doit aller sur une autre pile.
no_card: Cette carte ne s’y trouve pas.
no_score_left: "Le score est tombé à 0 : la partie est perdue."
only_turned: Les cartes de la pioche se retournent une à une.
no_redeal: Vous ne pouvez plus repasser la pioche.
early_redeal: Les cartes retournées reviennent toutes ensemble, une fois la pioche épuisée.
stays: Une carte posée là y reste.
face_down: Une carte face cachée ne peut pas bouger.
covered: D’autres cartes couvrent celle-ci, qui ne peut donc pas bouger.
takes_nothing: Aucune carte ne peut être posée là.
wrong_source: Une carte de cette pile ne peut pas être posée là.
full:
  one: Cet emplacement ne reçoit qu’une carte.
  other: Cette pile ne reçoit que {count} cartes.
not_built_on: Là, aucune carte ne se pose sur une autre.
wrong_rank: La carte suivante doit y avoir la valeur {ranks:or}.
nothing_follows: Aucune valeur ne suit la carte qui s’y trouve.
same_suit: La carte suivante doit y être de la même famille.
alternate: La carte suivante doit y être de l’autre couleur.
stays_empty: Cet emplacement reste vide.
wrong_first_rank: La première carte doit y avoir la valeur {rank}.
wrong_first_suit: La première carte doit y être de la famille {suit:@}.
out_of_order: Ces piles se commencent dans l’ordre.
wrong_gap: Cette carte ne va pas avec les voisines du trou.
one_at_a_time: On n’y déplace qu’une carte à la fois.
not_a_run: Ces cartes ne forment pas une suite, et ne peuvent donc pas bouger ensemble.
run_too_long:
  one: La place libre ne permet de déplacer qu’une carte.
  other: La place libre ne permet de déplacer que {count} cartes ensemble.
no_move: Cette carte n’a aucun coup permis.
table_closed: printkit n’a plus ce jeu ouvert. Rechargez la page.
no_win: Ces coups ne gagnent pas la donne {number}.
