no_rules: "{title} no se juega con las reglas de Mendicot ni de GlobalCafe, porque no tiene «multiplayer»."
no_place: "{title} no se puede jugar en pantalla sin el lugar «{place}»."
uneven_hands: todas las manos deben recibir el mismo número de cartas, y al menos una.
unknown_card: "{title} no se puede jugar en pantalla, porque sus reglas no contemplan la carta «{card:.60}»."
too_few_cards: "{title} no tiene cartas suficientes para {players} jugadores."
wrong_players: Este juego admite de {least} a {most} jugadores.
over: La partida ha terminado.
no_such_move: Esa jugada no existe en este juego.
out_of_turn: Es el turno de otro jugador.
not_in_hand: Solo puedes jugar una carta de tu propia mano.
