# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/play.yaml.
no_rules: >-
  {title} no se puede repartir ni jugar, porque sus lugares no tienen «play». Hace falta un solitario con «play» y
  «win».
place_without_play: >-
  el lugar «{place}» no tiene «play». Si se puede jugar su carta de arriba y no poner nada encima, escribe «play:
  {{take: top}}».
no_win: "los lugares tienen «play», pero falta la clave «win». Escribe algo como «win: {{all_on: foundations}}»."
one_goal: "«win» necesita una sola clave: {keys:'or'}. Si hereda otra, ponla a null."
needs_key: «{name}» no significa nada sin «{other}».
contradiction: «{name}» contradice la clave «{other}» de este lugar. Cambia una de las dos o ponla a null.
wrong_build: "«build» debe ser «any» o algo como {{step: -1, suit: same}}, no «{name:.60}»."
wrong_redeals: Debe ser un número de 0 a 99, o «unlimited».
no_pairs: los palos solo pueden alternarse si cada uno tiene un «pair», 1 o 2.
nothing_dealt: "«empty: dealt» toma el valor de una carta repartida a este lugar, y no recibe ninguna."
over_capacity: el lugar recibe {dealt:#card}, más de lo que permite «capacity».
too_few_of_rank: la baraja no tiene suficientes cartas de valor {rank} para empezar estos lugares.
wrong_turn: solo una pila puede tener «turn», y debe ir a otra pila sin «capacity».
gaps_need_single_cards: un lugar con «gaps» recibe como mucho una carta, boca arriba.
runs_need_gaps: «gaps» e «in_runs» van juntos, en un juego con un solo tipo de lugar.
runs_need_suits: «in_runs» necesita una carta de cada valor en cada palo.
cannot_clear: el lugar «{place}» no se puede vaciar, porque no se puede sacar ninguna carta de él.
no_room: el juego no se puede ganar, porque sus reglas solo dejan sitio ahí para {room:#card} de {cards}.
too_big: un solitario puede tener hasta {cards} cartas y {piles} lugares.
wrong_number: Los repartos van del {least} al {most:,}, así que no existe el reparto {count}.
stale_play: >-
  {title} cambia el texto de «rules», pero no el «play» de ningún lugar, así que sus repartos siguen las reglas
  heredadas.
no_such_level: "{title} tiene muy pocos repartos de nivel {level:@} para ofrecerlo. Elige {levels:@or}."
fewer_levels: "{title} tiene menos de tres niveles, porque casi todos sus repartos con nivel son de nivel {levels:@or}."
no_levels: "{title} no tiene niveles, porque muy pocos repartos se pueden ganar viendo solo las cartas boca arriba."
too_few_deals: >-
  Entre {tried:,} repartos seguidos de {title} no se ha encontrado ninguno que se pueda ganar como pides. Mira
  cuántos se pueden ganar con «printkit odds».
