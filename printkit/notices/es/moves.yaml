# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/moves.yaml.
nowhere: La carta debe ir a otra pila.
no_card: Esa carta no está ahí.
no_score_left: "Los puntos han llegado a 0: la partida está perdida."
only_turned: Las cartas del mazo se voltean de una en una.
no_redeal: No puedes dar otra pasada al mazo.
early_redeal: Las cartas volteadas vuelven todas juntas cuando se acaba el mazo.
stays: La carta que se juega ahí se queda ahí.
face_down: Una carta boca abajo no se puede mover.
covered: Esa carta tiene otras encima, así que no se puede mover.
takes_nothing: Ahí no se puede poner ninguna carta.
wrong_source: Ahí no se puede poner una carta de esa pila.
full:
  one: En ese lugar solo cabe una carta.
  other: En esa pila solo caben {count} cartas.
not_built_on: Ahí no se puede poner una carta sobre otra.
wrong_rank: La siguiente carta ahí debe tener el valor {ranks:or}.
nothing_follows: Ningún valor sigue a la carta que hay ahí.
same_suit: La siguiente carta ahí debe ser del mismo palo.
alternate: La siguiente carta ahí debe ser del otro color.
stays_empty: Ese lugar se queda vacío.
wrong_first_rank: La primera carta ahí debe tener el valor {rank}.
wrong_first_suit: La primera carta ahí debe ser de {suit:@}.
out_of_order: Esas pilas deben empezarse por orden.
wrong_gap: Esa carta no encaja con las vecinas del hueco.
one_at_a_time: Ahí solo se puede mover una carta cada vez.
not_a_run: Esas cartas no forman escalera, así que no se pueden mover juntas.
run_too_long:
  one: Solo hay espacio libre para mover una carta.
  other: Solo hay espacio libre para mover {count} cartas juntas.
no_move: Esa carta no tiene ninguna jugada válida.
table_closed: printkit ya no tiene abierto este juego. Vuelve a cargar la página.
no_win: Esas jugadas no ganan el reparto {number}.
