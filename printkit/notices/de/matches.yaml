no_rules: "{title} wird nicht nach den Regeln von Mendicot oder GlobalCafe gespielt, da „multiplayer“ fehlt."
no_place: "{title} lässt sich ohne den Platz „{place}“ nicht am Bildschirm spielen."
uneven_hands: jede Hand muss gleich viele Karten erhalten, und mindestens eine.
unknown_card: "{title} lässt sich nicht am Bildschirm spielen, da die Regeln die Karte „{card:.60}“ nicht kennen."
too_few_cards: "{title} hat zu wenige Karten für {players} Personen."
wrong_players: Dieses Spiel ist für {least} bis {most} Personen.
over: Das Spiel ist zu Ende.
no_such_move: Diesen Zug gibt es im Spiel nicht.
out_of_turn: Jemand anderes ist am Zug.
not_in_hand: Du kannst nur eine Karte aus deiner eigenen Hand spielen.
