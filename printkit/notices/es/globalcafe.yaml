wrong_board: "{title} solo se puede jugar en pantalla si cada mesa tiene un país y cada silla está junto a una mesa."
wrong_stool: "la nota de cada taburete debe indicar sus puntos, como +1 o -2, y no «{text:.60}»."
chair_taken: Esa silla está ocupada. Solo se puede cambiar un comodín.
wrong_nation: Un cliente debe ser del país de una mesa junto a su silla.
too_many_ladies: Habría demasiadas damas en una mesa. Dos necesitan un caballero, y nunca puede haber tres.
too_many_men: Habría demasiados caballeros en una mesa. Dos necesitan una dama, y nunca puede haber tres.
alone: Ese cliente quedaría sin compañía, y ningún otro cliente tuyo podría unírsele.
second_alone: Tu segundo cliente no puede quedar sin compañía.
must_join: Tu primer cliente está sin compañía, así que el segundo debe unírsele.
one_thing: Tras sentar a un cliente, solo puedes sentar a otro más.
must_move: Sienta a un cliente, pon uno en la barra o cambia un comodín. Solo puedes pasar si nada de eso es posible.
joker_at_bar: Un comodín nunca va a la barra.
joker_for_joker: Un comodín no se puede cambiar por otro comodín.
wrong_sex: Un comodín solo se puede cambiar por un cliente del mismo sexo.
no_chair: Ahora mismo no hay silla ni taburete para ese cliente.
not_next_stool: Un cliente va a una silla o al siguiente taburete libre.
