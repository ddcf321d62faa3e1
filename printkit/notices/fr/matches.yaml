no_rules: "{title} ne suit les règles ni de Mendicot ni de GlobalCafe, car il n’a pas de « multiplayer »."
no_place: "{title} ne peut pas se jouer à l’écran sans l’emplacement « {place} »."
uneven_hands: chaque main doit recevoir le même nombre de cartes, et au moins une.
unknown_card: "{title} ne peut pas se jouer à l’écran, car ses règles ne prévoient pas la carte « {card:.60} »."
too_few_cards: "{title} a trop peu de cartes pour {players} joueurs."
wrong_players: Ce jeu se joue de {least} à {most} joueurs.
over: La partie est terminée.
no_such_move: Ce coup n’existe pas dans ce jeu.
out_of_turn: C’est au tour d’un autre joueur.
not_in_hand: Vous ne pouvez jouer qu’une carte de votre propre main.
