no_match: La carta debe coincidir con la de arriba en palo, número o acción, o ser un comodín.
must_play: Juega una carta o roba una.
must_drawn: Después de robar, solo puedes jugar la carta robada o terminar tu turno.
must_name: Elige primero el palo que sigue.
must_challenge: Roba las cuatro cartas o desafía. No puedes pasar el castigo.
must_deal: La ronda ha terminado. Reparte la siguiente.
nothing_to_draw: No queda ninguna carta que robar.
early_call: Di «¡Última carta!» al jugar tu penúltima carta.
nobody_to_catch: Nadie más acaba de olvidarse de decir «¡Última carta!».
not_discards: Las cartas se juegan sobre el descarte.
