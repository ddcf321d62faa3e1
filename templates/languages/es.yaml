# Todo lo que printkit imprime en español. Lo tradujo un modelo de lenguaje y no lo han revisado hablantes nativos.
# Cambia solo el texto que sigue a los dos puntos, no las claves ni los {campos}. Se usa con --language ARCHIVO.
# **Esto** sale en negrita, y {A}, {J}, {Q} y {K} son las letras de `letters`.
# Entre "comillas rectas", \n empieza otra línea y \_ es un espacio en el que la línea no se corta.
# `one` es el singular y `other`, el plural. El archivo inglés explica dónde va cada texto: printkit templates en
description: Español
locale: es
letters: {A: A, J: J, Q: Q, K: K}
spine: up

# Términos de los pasatiempos: cuadrícula, casilla, fila, columna, línea (fila o columna), hueco, valor, palo, escalera,
# tocarse, cartas por colocar, nota, pista (lo que debe contener una línea) y ayuda (para quien se atasca).

kind: {cardoku: Cardoku, crosscards: CrossCards}
level: {easy: Fácil, medium: Medio, hard: Difícil, expert: Experto, beyond: Extremo}

technique:
  only_card: Carta única
  only_place: Lugar único
  forced_gap: Hueco forzado
  either_way: Sea cual sea
  reserved_cards: Cartas reservadas
  partner_cells: Casillas hermanas
  partner_cards: Cartas hermanas
  what_if: Suposición
  on_trust: Sin demostrar

technique_meaning:
  only_card: "De las cartas que quedan, todas menos una rompen una regla en esta casilla."
  only_place: "Una de las cartas que quedan no encaja en ningún otro hueco, así que va aquí."
  forced_gap: "Solo algunos huecos de una línea admiten lo que pide su pista, así que ahí debe ir."
  either_way: "Lleve la carta que lleve, una casilla impide la misma carta cerca. Descártala."
  reserved_cards: "Una línea no cumple su pista sin ciertas cartas. Descártalas en el resto."
  partner_cells: "Dos o tres casillas se reparten otras tantas cartas. Ninguna otra casilla puede llevarlas."
  partner_cards: "Dos o tres cartas solo encajan en otras tantas casillas. Ahí no va ninguna otra."
  what_if: "Anota una carta a lápiz y sigue lo que impone. Si acaba rompiendo una regla, descártala."
  on_trust: "Ningún razonamiento corto da esta carta. Tómala de la solución."

clue_meaning:
  royal_flush: "del 10 al as\nde un palo"
  straight_flush: "5 seguidas\nde un palo"
  straight_suit: "5 de un palo,\nsin escalera de\_5"
  full_house_value: "3 de un valor\ny 2 de otro"
  full_house_suit: "3 de un palo\ny 2 de otro"
  straight_sequence: "escalera de\_5"
  quad_sequence: "escalera de\_4"
  quad_suit: "4 del mismo palo"
  quad_values: "4 de igual valor"
  triple_sequence: "escalera de\_3"
  triple_suit: "3 del mismo palo"
  triple_value: "3 de igual valor"
  two_pairs: 2 parejas
  a_pair: "2 de igual valor"
clue_name:
  royal_flush: Escalera real
  straight_flush: Escalera de color
  straight_suit: Color
  full_house_value: Full
  full_house_suit: Full de palos
  straight_sequence: Escalera
  quad_sequence: Casi escalera
  quad_suit: Casi color
  quad_values: Póquer
  triple_sequence: Escalera corta
  triple_suit: Minicolor
  triple_value: Trío
  two_pairs: Doble pareja
  a_pair: Pareja

typing:
  suits: {spades: P, hearts: C, diamonds: D, clubs: T}
  advice: "En pantalla, escribe el valor y luego {spades} (picas), {hearts} (corazones), {diamonds} (diamantes) o
    {clubs} (tréboles). Por ejemplo, 5{spades}."
field_label: "Pasatiempo {number}, casilla {cell}"

sheet:
  numbered: "{kind} {number}"
  name: Nombre
  date: Fecha
  cards_to_place: Cartas por colocar
  cards_with_spares: Cartas por colocar (sobran algunas)
  cut_out: "Recorta estas cartas y ponlas en la cuadrícula"
  how_to_play: Cómo se juega
  stuck: "**¿No avanzas?** Elige una carta: si solo encaja en una casilla, va ahí. Anota qué admite cada casilla."
  glossary_entry: "**{clue}:** {meaning}"
  source_and_seed: "printkit {version} · semilla {seed}"
  hints_on_page: Ayudas en la página {hint_page}
  hints_on_page_short: "Ayudas: p. {hint_page}"
  solution_on_page: Solución en la página {solution_page}
  solution_on_page_short: "Solución: p. {solution_page}"
  puzzle_on_page: pág. {puzzle_page}
  worked_example: Un ejemplo resuelto
  carry_on: Esas cartas están enmarcadas. Táchalas de la lista y sigue del mismo modo.
  solutions: Soluciones
  solutions_note: Las respuestas van en negrita.
  hints: Ayudas
  hints_note: Te dicen dónde mirar.
  route_key: "Los números indican el orden de resolución, no el valor de las cartas. **C4** es columna C, fila 4. Cada
    ayuda lleva el número de su casilla."
  route_key_short: Completa las casillas en este orden. Los números no son valores.
  only_card_sign: "**Carta única**"
  only_place_sign: "**Lugar único**"
  ruling_out_sign: Antes, descarta opciones
  continued: continuación

sheet_title:
  solutions: Soluciones
  walkthroughs: Soluciones paso a paso
  solutions_of: "{title}: soluciones"
  solution_of: "{title}: solución"

cardoku:
  about: "A la cuadrícula le faltan cartas. Devuelve cada una a una casilla vacía de modo que se cumplan tres reglas.
    Solo hay una solución y nunca hace falta adivinar."
  rules:
    - "Pon en cada casilla vacía una de las **cartas por colocar**, sin repetir."
    - "Ningún **valor** (número o letra) se repite en una fila o columna."
    - "Dos cartas que se tocan nunca son del **mismo palo** (símbolo)."
    - "Dos cartas que se tocan nunca son **consecutivas**, como 3 y 4."
  all_used: No sobra ninguna.
  tips:
    - "Dos cartas **se tocan** si comparten un lado. En diagonal no se tocan."
    - "**Para empezar,** prueba todas las cartas en una casilla vacía. Si solo encaja una, escríbela y táchala.
      Si no, pasa a otra."
  brief_rules:
    - "Pon una carta en cada casilla vacía, sin repetir."
    - "Ningún **valor** se repite en una fila o columna."
    - "Dos cartas con un lado común nunca son del **mismo palo**."
    - "Dos cartas con un lado común nunca son **consecutivas**."
  ring_note: "Tras el rey vuelve el as: **{A}** no puede tocar **2** ni **{K}**."
  ace_note: "**{A}** vale 1, así que **{A}** y **2** no pueden tocarse."

crosscards:
  about: "A la cuadrícula le faltan cartas. Devuelve cada una a una casilla vacía de modo que cada fila y cada columna
    cumplan su pista. Solo hay una solución y nunca hace falta adivinar."
  rules:
    - "Llena los huecos con las **cartas por colocar**, sin repetir, cumpliendo la pista de cada fila y columna."
    - "La pista va en **negrita**; lo de debajo es solo su nombre. «3 del mismo palo» significa **al menos** 3."
    - "Una **escalera** es una serie de valores consecutivos: {A}, 2, 3… 10, {J}, {Q}, {K}. El orden en la línea da
      igual."
    - "El **as** puede ir antes del 2."
    - "O puede ir después de la {K}."
    - "Pero no ambas cosas: {K}-{A}-2 no es escalera."
  all_used: No sobra ninguna.
  tips:
    - "El **valor** de una carta es su número o letra, y el **palo**, su símbolo. Una **pareja** son 2 de igual valor."
    - "**Para empezar,** busca una fila o columna con pocos huecos y mira qué cartas le faltan."
  brief_rules:
    - "Cumple la pista de cada fila y columna, sin repetir cartas."
    - "«3 del mismo palo» significa **al menos** 3. El orden no importa."
    - "7-8-9, {A}-2-3 y {Q}-{K}-{A} son escaleras, pero {K}-{A}-2 no."

notation:
  row: {one: "la fila {names}", other: "las filas {names}"}
  column: {one: "la columna {names}", other: "las columnas {names}"}
  opening_row: {one: "La fila {names}", other: "Las filas {names}"}
  opening_column: {one: "La columna {names}", other: "Las columnas {names}"}
  steps: {one: "el paso {numbers}", other: "los pasos {numbers}"}
  # `none` sigue a «no queda», y `only`, a «Solo queda» o «Solo quedan».
  sort:
    A: {subject: un as, object: un as, none: ningún as, only: {one: un as, other: estos ases}}
    2: {subject: un 2, object: un 2, none: ningún 2, only: {one: un 2, other: estos doses}}
    3: {subject: un 3, object: un 3, none: ningún 3, only: {one: un 3, other: estos treses}}
    4: {subject: un 4, object: un 4, none: ningún 4, only: {one: un 4, other: estos cuatros}}
    5: {subject: un 5, object: un 5, none: ningún 5, only: {one: un 5, other: estos cincos}}
    6: {subject: un 6, object: un 6, none: ningún 6, only: {one: un 6, other: estos seises}}
    7: {subject: un 7, object: un 7, none: ningún 7, only: {one: un 7, other: estos sietes}}
    8: {subject: un 8, object: un 8, none: ningún 8, only: {one: un 8, other: estos ochos}}
    9: {subject: un 9, object: un 9, none: ningún 9, only: {one: un 9, other: estos nueves}}
    10: {subject: un 10, object: un 10, none: ningún 10, only: {one: un 10, other: estos dieces}}
    J: {subject: una jota, object: una jota, none: ninguna jota, only: {one: una jota, other: estas jotas}}
    Q: {subject: una reina, object: una reina, none: ninguna reina, only: {one: una reina, other: estas reinas}}
    K: {subject: un rey, object: un rey, none: ningún rey, only: {one: un rey, other: estos reyes}}
    spades: {subject: una pica, object: una pica, none: ninguna pica, only: {one: una pica, other: estas picas}}
    hearts: {subject: un corazón, object: un corazón, none: ningún corazón,
             only: {one: un corazón, other: estos corazones}}
    diamonds: {subject: un diamante, object: un diamante, none: ningún diamante,
               only: {one: un diamante, other: estos diamantes}}
    clubs: {subject: un trébol, object: un trébol, none: ningún trébol, only: {one: un trébol, other: estos tréboles}}
  other_than: "{suit} (salvo {cards})"
  or_else: "{first}, o bien {second}"
  plus: "{common}, más {choices}"
  none_of: {several: "{others} ni {last}", single: "{list}", sort: "{list}"}

reasoning:
  named: "{technique}. {sentence}"
  wrong_answers:
    one: "Primero vacía {cells}: esa carta está mal."
    other: "Primero vacía {cells}: esas cartas están mal."

  cell:
    same_suit: "{cell} toca {suits}, así que debe ser {open}."
    all_suits: "{cell} toca los cuatro palos."
    same_rank:
      one: "{cell} no puede ser {ranks}: ya está en su fila o columna."
      other: "{cell} no puede ser {ranks}: ya están en su fila o columna."
    next_rank: "{cell} no puede ser {ranks}, porque toca {neighbours}."
    taken: {one: "{cards} ya se ha usado.", other: "{cards} ya se han usado."}
    candidates: {one: "{cells} solo puede ser {cards}.", other: "{cells} solo pueden ser {cards}."}
    same_candidates: "{cell} sigue con las mismas opciones."
    recalled: "Como ya vimos, {cell} debe ser {wanted}."
    recalled_from: "Según {steps}, {cell} debe ser {wanted}."
    step_before: "El paso anterior descarta las demás cartas."
    steps_before:
      one: "El paso {numbers} descarta las demás cartas."
      other: "Los pasos {numbers} descartan las demás cartas."

  card:
    question: "¿Dónde puede ir {card}?"
    same_suit: {one: "{cells} toca {suit}.", other: "{cells} tocan {suit}."}
    next_rank: {one: "{cells} toca {neighbours}.", other: "{cells} tocan {neighbours}."}
    taken: {one: "{cells} ya tiene carta.", other: "{cells} ya tienen carta."}
    places: {one: "{cards} solo puede ir en {cells}.", other: "{cards} solo pueden ir en {cells}."}
    step_before: "El paso anterior descarta las demás casillas."
    steps_before:
      one: "El paso {numbers} descarta las demás casillas."
      other: "Los pasos {numbers} descartan las demás casillas."
  lines:
    same_rank: {one: "{opening_lines} ya tiene {rank}.", other: "{opening_lines} ya tienen {rank}."}
    clue:
      one: "{opening_lines} necesita todos sus huecos para otras cartas."
      other: "{opening_lines} necesitan todos sus huecos para otras cartas."
    crossing: "Comprueba sus huecos con las pistas de {lines}."

  noted:
    exactly:
      one: "Como ya vimos, {cells} no puede ser {cards}."
      other: "Como ya vimos, {cells} no pueden ser {cards}."
    exactly_from:
      one: "Según {steps}, {cells} no puede ser {cards}."
      other: "Según {steps}, {cells} no pueden ser {cards}."
    roughly: "Recuerda lo que se descartó en {cells}."
    step_before: "Ten en cuenta el paso anterior."
    steps_before: {one: "Ten en cuenta el paso {numbers}.", other: "Ten en cuenta los pasos {numbers}."}

  line:
    needs: "{opening_line} ({clue}) necesita {fillings}."
    lacks_a_sort: "{opening_line} ({clue}) necesita {fillings}, pues no queda {first}."
    lacks_two_sorts: "{opening_line} ({clue}) necesita {fillings}, pues no queda {first} ni {second}."
    lacks_a_card: "{opening_line} ({clue}) necesita {fillings}, pues no queda {first}."
    lacks_two_cards: "{opening_line} ({clue}) necesita {fillings}, pues no quedan {first} ni {second}."
    lacks_more: "Con lo que queda, {line} ({clue}) necesita {fillings}."
    needs_the_same: "{opening_line} sigue necesitando lo mismo."
    impossible: "{opening_line} ({clue}) no se puede completar con las cartas que quedan."
    takers: {one: "En {line}, solo {cells} admite {wanted}.", other: "En {line}, solo {cells} admiten {wanted}."}
    few_takers_defeat:
      one: "En {line}, solo {cells} admite {wanted}, y eso no basta para {fillings}."
      other: "En {line}, solo {cells} admiten {wanted}, y eso no basta para {fillings}."
    no_taker: "Ningún hueco de {line} admite {wanted}."
    no_taker_defeats: "Ningún hueco de {line} admite {wanted}, lo que descarta {fillings}."
    stock: {one: "Solo queda {sort}: {cards}.", other: "Solo quedan {sort}: {cards}."}
    stock_that_fits:
      one: "{opening_line} rechaza {unfit}; si necesita {wanted}, solo le queda {cards}."
      other: "{opening_line} rechaza {unfit}; si necesita {wanted}, solo le quedan {cards}."
    stock_defeats: "{opening_line} rechaza {unfit}, y lo que queda no basta para {fillings}."
    both: "{cell} tendría que ser a la vez {first} y {second}, lo que descarta {fillings}."
    idle: "{cell} no puede ser {choices}, lo que descarta {fillings}."
    reserved:
      one: "Así que {line} debe usar {cards}, que no puede ir en otro lugar."
      other: "Así que {line} debe usar {cards}, que no pueden ir en otro lugar."

  clash:
    same_suit:
      one: "Sea cual sea, {cells} no puede ser {cards}: repetiría el palo de {source}."
      other: "Sea cual sea, {cells} no pueden ser {cards}: repetirían el palo de {source}."
    same_rank:
      one: "Sea cual sea, {cells} no puede ser {cards}: repetiría el valor de {source}."
      other: "Sea cual sea, {cells} no pueden ser {cards}: repetirían el valor de {source}."
    next_rank:
      one: "Sea cual sea, {cells} no puede ser {cards}: tendría un valor consecutivo al de {source}."
      other: "Sea cual sea, {cells} no pueden ser {cards}: tendrían un valor consecutivo al de {source}."
    same_suit_same_rank:
      one: "Sea cual sea, {cells} no puede ser {cards}: repetiría el palo o el valor de {source}."
      other: "Sea cual sea, {cells} no pueden ser {cards}: repetirían el palo o el valor de {source}."
    same_suit_next_rank:
      one: "Sea cual sea, {cells} no puede ser {cards}: tendría el palo de {source} o un valor consecutivo."
      other: "Sea cual sea, {cells} no pueden ser {cards}: tendrían el palo de {source} o un valor consecutivo."
    same_rank_next_rank:
      one: "Sea cual sea, {cells} no puede ser {cards}: tendría el valor de {source} o uno consecutivo."
      other: "Sea cual sea, {cells} no pueden ser {cards}: tendrían el valor de {source} o uno consecutivo."
    same_suit_same_rank_next_rank:
      one: "Sea cual sea, {cells} no puede ser {cards}: tendría el palo de {source}, su valor o uno consecutivo."
      other: "Sea cual sea, {cells} no pueden ser {cards}: tendrían el palo de {source}, su valor o uno consecutivo."

  cases:
    question: {one: "¿Podría ir {cards} en {cells}?", other: "¿Podría ir {cards} en {cells}?"}
    same_suit: "Si {source} es {choices}, no: se repetiría el palo."
    same_rank: "Si {source} es {choices}, no: se repetiría el valor."
    next_rank: "Si {source} es {choices}, no: serían consecutivas."
    so:
      one: "Así que, sea cual sea, {cells} no puede ser {cards}."
      other: "Así que, sea cual sea, {cells} no pueden ser {cards}."

  so:
    last_card: "La última carta, {card}, va en {cell}."
    only_card: "Así que en {cell} solo encaja {card}."
    only_place: "Así que {card} va en {cell}."
    forced_gap:
      one: "Así que {cells} debe ser {wanted}."
      other: "Así que {cells} deben tener {wanted} cada una."
    partner_cells: "{cells} se reparten esas cartas, así que ninguna otra casilla puede tenerlas."
    partner_cards: "{cards} se reparten esas casillas, así que ninguna otra carta puede ir ahí."
    what_if: "Es un callejón sin salida, así que {cell} no puede ser {card}."
    on_trust: "Aquí no hay ninguna deducción corta, así que te damos la respuesta: {cell} es {card}."

  what_if:
    suppose: "Supón que {cell} es {card}."
    cell_had: "{cell} solo podía ser {cards}."
    card_had: "{card} solo podía ir en {cells}."
    cell_forced: "Entonces {cell} sería {card}."
    card_forced: "Entonces {card} iría en {cell}."
    no_card: "Entonces ninguna carta encajaría en {cell}."
    no_place: "Entonces {card} no tendría dónde ir."

nudge:
  line_needs:
    rank: {one: "¿Qué valor necesita {line} para «{clue}»?", other: "¿Con qué valores logra {line} «{clue}»?"}
    suit:
      one: "¿Qué palo necesita {line} para «{clue}»?"
      other: "Cuenta los palos de {line}: ¿qué falta para «{clue}»?"
    card: {one: "Mira qué falta en {line} para «{clue}».", other: "Mira qué cartas faltan en {line} para «{clue}»."}
  which_card: "Entonces, ¿qué carta encaja en {cell}?"
  only_card: "Mira las vecinas, la fila y la columna de {cell}: ¿qué carta encaja aún?"
  only_card_by_clues:
    one: "Averigua qué necesita {lines}: ¿qué carta encaja entonces en {cell}?"
    other: "Averigua qué necesitan {lines}: ¿qué carta encaja entonces en {cell}?"
  find_cards: "Anota qué encaja en {cells}."
  find_suit: "Busca cada {suit} que encaje en {cell}."
  find_few: {one: "Busca la carta que encaja en {cell}.", other: "Busca las {count} cartas que encajan en {cell}."}
  which_place: "Pruébalas en {places}: ¿cuál solo va en {cell}?"
  other_gaps: los demás huecos
  kept_out:
    one: "Anota qué encaja en {cell}: ¿a cuál de esas cartas no le deja otro hueco {lines}?"
    other: "Anota qué encaja en {cell}: ¿a cuál de esas cartas no le dejan otro hueco {lines}?"
  forced_gap: "Mira qué necesita {line}: ¿qué impone eso en {cell}?"
  reserved_cards: "Mira qué necesita {line}: ¿qué cartas debe reservarse?"
  crossed:
    forced_gap:
      one: "Mira qué necesita {line} y qué admite {lines} en {gaps}: ¿qué impone eso en {cell}?"
      other: "Mira qué necesita {line} y qué admiten {lines} en {gaps}: ¿qué impone eso en {cell}?"
    reserved_cards:
      one: "Mira qué necesita {line} y qué admite {lines} en {gaps}: ¿qué cartas debe reservarse {line}?"
      other: "Mira qué necesita {line} y qué admiten {lines} en {gaps}: ¿qué cartas debe reservarse {line}?"
  either_way: {other: "Busca las {count} opciones de {source}: ¿qué carta impiden todas en {cells}?"}
  either_way_suit: {other: "Busca las {count} opciones de {source}: ¿qué palo impiden todas en {cells}?"}
  either_way_rank: {other: "Busca las {count} opciones de {source}: ¿qué valor impiden todas en {cells}?"}
  partner_cells: "Anota qué encaja en {cells} y descarta esas cartas en los demás huecos."
  filling_cards: {other: "Busca {count} cartas que solo encajen en {cells} y descarta ahí las demás."}
  try_each: "Prueba cada opción de {cell} y descarta la que {dead_end}."
  try_and_follow: "Prueba cada opción de {cell}, mira qué impone en {cells} y descarta la que {dead_end}."
  dead_end:
    cell: "deje {cell} sin carta"
    card: "deje sin lugar a una carta que debe ir en {cells}"
    line: "impida completar {line}"
  on_trust: "Aquí no hay deducción corta. Consulta {cell} en la solución."
  once_more: "Vuelve a {places}: ¿qué más puedes descartar?"
  then_only_card: "Después, {cell} solo admite una carta."
  then_one_place: "Después, a una carta solo le queda {cell}."
  then_on_trust: "Después, consulta {cell}."
  then_by_clues:
    only_card: "Después, mira {lines}: ¿qué carta queda para {cell}?"
    only_place: "Después, mira {lines}: ¿qué carta solo va en {cell}?"
  other_clues: {one: "Mira la pista de {lines}.", other: "Mira las pistas de {lines}."}
  other_hints: {one: "Usa tus notas de la ayuda {numbers}.", other: "Usa tus notas de las ayudas {numbers}."}

  stop: "{number}"
  route: "Completa las casillas en este orden: {stops}."

lesson:
  rules_heading: Cómo jugar a {kind}
  deck_heading: "{kind} en una cuadrícula mayor"
  techniques_heading: Nuevas técnicas de {kind}
  right_word: Bien
  wrong_word: Mal
  cards_left: Cartas por colocar
  cards_tried: "Cartas probadas en la casilla marcada"
  row_clue: "**Fila {line}:** {meaning}."
  column_clue: "**Columna {line}:** {meaning}."

  suits_title: Valores y palos
  suits: ["En la carta 5♥, el **valor** es 5 y el **palo**, corazones."]
  spades: picas
  hearts: corazones
  diamonds: diamantes
  clubs: tréboles
  short_ranks: ["Estos son los **valores**, en orden. {A} es el as, que vale 1."]
  all_ranks: ["Estos son los **valores**, en orden. {A} es el as; {J}, la jota; {Q}, la reina, y {K}, el rey."]
  top_rank: "En un {size}×{size} terminan en {top}."

  own_rules_title: Las reglas, en breve
  advice_title: Conviene saber

  writing_title: Escribir las cartas a mano
  writing: ["Una letra es más rápida y más clara que un trazo. Escribe **{spades}** por ♠, **{hearts}** por ♥, **{diamonds}** por ♦ y **{clubs}** por ♣: 5♥ se escribe **5{hearts}**."]
  pieces_title: Jugar con las cartas
  pieces: ["Recorta las cartas que hay bajo el pasatiempo. Pon una en una casilla vacía y comprueba cada regla. Si incumple alguna, quítala y prueba otra."]

  notes_title: Toma notas a lápiz
  notes: ["Nunca adivines. Si en una casilla encajan dos o tres cartas, anótalas y pasa a otra."]
  notes_captions:
    - Anota en pequeño las que encajen.
    - Tacha las que vayas descartando.
    - ¿Queda una? Esa es la respuesta.

  technique_title: "Técnica: {technique}"
  only_card_caption: "La casilla del círculo estaba vacía. Mira las sombreadas."
  partner_cards_caption: No se muestran todas las notas.
  what_if_caption: Los círculos de puntos son pruebas.
  only_place_tip: "**El truco:** si a ninguna casilla le queda una sola opción, elige una carta y pruébala en todas las
    casillas vacías."
  spares_note: "Esto no sirve si hay más cartas que casillas vacías."
  partner_cells_tip: "**El truco:** busca dos casillas, estén donde estén, cuyas notas sean las mismas dos cartas.
    También sirve con tres casillas y tres cartas."
  partner_cards_tip: "**El truco:** busca dos cartas que estén anotadas en las mismas dos casillas y en ninguna más.
    También sirve con tres cartas y tres casillas."
  what_if_tip: "**El truco:** si todo falla, elige una casilla con dos notas, o una carta con dos lugares, y prueba una
    opción a lápiz. Sigue unas jugadas. Solo un callejón sin salida demuestra algo: si no aparece, borra y prueba otra."

  practice_title: Ahora tú
  practice:
    - "Es el mismo pasatiempo, con la primera carta ya escrita. ¿Puedes terminarlo?"
    - "Sigue por {cell}. Cada vez que coloques una carta, táchala de la lista."
    - "Si no avanzas, prueba otra casilla. Aquí siempre hay alguna en la que solo encaja una carta."
  practice_aloud:
    - "Es el mismo pasatiempo, con la primera carta ya puesta. ¿Puedes terminarlo?"
    - "Señala {cell}. ¿Qué carta encaja ahí? Dilo en voz alta."
    - "Luego busca una casilla para cada una de las demás."
  practice_answer: "Solución: {answers}."
  practice_card: "{card} en {cell}"

  walkthrough_heading: "{kind} {number}, paso a paso"
  walkthrough_key:
    - "{size}×{size}, {level}. Mira las casillas **sombreadas**. Una carta con **círculo** se acaba de colocar, y una
      **tachada** no puede ir ahí. Las cartas pequeñas son notas, y **…** indica que hay más. **C4** es columna C,
      fila 4."
  what_if_key: ["Una carta con **círculo de puntos** es solo una prueba."]
  plain_steps_title: "{technique}: {count} pasos"
  solution_title: La solución

cardoku_lesson:
  cardoku_cells_title: Casillas que se tocan
  cardoku_cells:
    - "Las **filas** son horizontales y las **columnas**, verticales. Cada casilla se nombra por su columna y su fila:
      el círculo está en **B2**."
    - "Dos casillas **se tocan** si comparten un lado. **B2** toca las cuatro sombreadas. En diagonal no se tocan."

  same_rank_title: Ningún valor se repite en una fila o columna
  same_rank: ["Revisa toda la fila y toda la columna."]
  same_rank_captions: [Valores distintos, Dos cincos en una fila]
  same_suit_title: Si se tocan, son de distinto palo
  same_suit: ["Corazones y diamantes son palos distintos. Picas y tréboles, también."]
  same_suit_captions: [Corazón y diamante, Dos corazones juntos]
  next_rank_title: Si se tocan, no son consecutivas
  next_rank: ["Un 3 no puede tocar un 2 ni un 4, sean del palo que sean."]
  next_rank_captions: [3 y 5 no van seguidos, 3 y 4 van seguidos]
  low_ace_title: "Hasta 6×6, el as es un 1"
  low_ace: ["Un as no puede tocar un 2, pero sí cualquier valor más alto."]
  low_ace_captions: ["1 y {top} están lejos", 1 y 2 van seguidos]
  ring_title: "En 7×7, el as también sigue al rey"
  ring: ["Tras el rey vuelve el as: {Q}, {K}, {A}, 2, 3. Un as no puede tocar un rey ni un 2."]
  ring_captions: ["{Q} y {A} no van seguidos", "{K} y {A} van seguidos"]

  cardoku_only_card:
    - "Elige una casilla y prueba todas las cartas. Por ejemplo **A3**, que toca {A}♠ y 5♣."
    - "No puede ser pica ni trébol. Eso descarta 3♠, 5♠, 2♣ y 6♣."
    - "La columna A ya tiene un as. Eso descarta {A}♦."
    - "Toca un 5, así que no puede ser un 4. Eso descarta 4♥."
    - "¡Solo encaja 3♥! Escríbelo en **A3**. Las demás irán en otras casillas."
  cardoku_only_card_caption: "Un 4×4, con valores de {A} a 6. La casilla del círculo estaba vacía."
  cardoku_only_card_tip: "**El truco:** empieza por una casilla vacía que toque muchas cartas. Descarta primero palos y
    luego valores. Si aún encajan dos cartas, pasa a otra casilla y vuelve más tarde."
  cardoku_only_place:
    - "Elige una carta y pruébala en cada casilla vacía. ¿Dónde puede ir 4♦?"
    - "En **D4** no: la fila 4 ya tiene un 4."
    - "En **B1** y **A2** tampoco: las dos tocan un 5."
    - "Toda carta va en algún lugar, así que 4♦ va en **A1**."
  cardoku_either_way:
    - "**A3** toca un diamante, así que solo puede ser 3♥ o 4♥."
    - "No sabes cuál. Pero, sea cual sea, es un corazón."
    - "**A4** toca **A3**, así que no puede ser un corazón. Tacha ahí 3♥ y 4♥."
    - "Para **A4** solo queda {A}♦."
  either_way_tip: "**El truco:** busca una casilla con pocas notas y piensa qué impiden todas. ¿Son corazones? Ningún
    corazón puede tocarla. ¿Son cincos? No hay otro 5 en su fila o columna, ni un 4 ni un 6 al lado. ¿Solo cuatros y
    seises? Ningún 5 puede tocarla."
  two_reasons_title: Sea cual sea, por dos motivos distintos
  two_reasons:
    - "Una casilla solo puede ser 3♥ o 6♣. ¿Podría ir 4♣ a su lado? Prueba con las dos."
    - "Con ambas se rompe una regla, así que tacha ahí 4♣."
  two_reasons_captions: [3 y 4 van seguidos, Dos tréboles juntos]
  cardoku_partner_cells:
    - "De las cartas que quedan, en **D2** solo encajan 5♠ y 6♦. En **A4**, solo esas mismas dos."
    - "Una de estas hermanas se queda con 5♠ y la otra con 6♦, así que ninguna otra casilla puede tenerlas."
    - "**C3** podía ser 4♥ o 6♦. Tacha 6♦."
    - "Para **C3** solo queda 4♥."
  cardoku_partner_cards:
    - "¿Dónde pueden ir 5♥ y 5♣? Ni en la fila 4, que tiene un 5, ni junto a un 4 ni a un 6. Quedan **D1** y **A3**."
    - "Estas hermanas ocupan las dos casillas, así que ninguna otra carta puede ir ahí."
    - "6♣ solo podía ir en **D1** o **D4**. Táchalo en **D1**."
    - "Así que 6♣ va en **D4**."
  cardoku_what_if:
    - "**B2** solo puede ser 4♥ o 4♦. ¿Y si fuera 4♥?"
    - "{A}♥ solo encaja en **B1** o **C4**. Ahora **B1** toca un corazón, así que {A}♥ va en **C4**."
    - "6♥ solo encaja en **A2**, **C4** o **D4**. Ahora **C4** está ocupada, y las otras dos tocan un corazón."
    - "6♥ no tiene dónde ir: ¡un callejón sin salida! Así que **B2** no es 4♥, sino 4♦."

crosscards_lesson:
  crosscards_cells_title: Filas, columnas y casillas
  crosscards_cells:
    - "Las **filas** son horizontales y las **columnas**, verticales. Cada una es una **línea** de cinco cartas, y sus
      casillas vacías son sus **huecos**."
    - "Cada casilla se nombra por su columna y su fila: el círculo está en **B2**. Su carta debe cumplir las pistas de
      las dos líneas sombreadas."

  run_title: "Escalera: valores consecutivos"
  run: ["Las cartas pueden estar en cualquier orden y ser de varios palos."]
  run_captions: ["7, 8, 9: escalera de 3", "Sin 8 no hay escalera"]
  end_ace_title: El as abre o cierra una escalera
  end_ace: ["{A}, 2, 3 es escalera, y {Q}, {K}, {A} también. Pero el as nunca va en medio."]
  end_ace_captions: ["{Q}, {K}, {A}: escalera de 3", "{K}, {A}, 2: no es escalera"]

  clues_title: Las pistas
  more_clues_title: Más pistas
  clues: ["Las cartas sombreadas cumplen la pista. Las demás no importan: un trío también cumple «2 de igual valor»."]
  clue_name: "**{meaning}** · {clue}"

  crosscards_key: ["En lo que necesita una línea, {J} {J} 4 son dos jotas y un 4; ♥ ♥, dos corazones, y 5–9, todos los
    valores del 5 al 9."]

  crosscards_only_card:
    - "La fila 2 tiene 8, {J} y {Q}. Para una escalera de 5 necesita un 9 y un 10."
    - "La columna A ya tiene dos corazones. Para tener 4 del mismo palo, sus huecos **A1** y **A2** deben ser corazones."
    - "**A2** está en las dos líneas, así que es un 9 o un 10, y de corazones."
    - "De las cartas que quedan, en **A2** solo encaja 10♥. Escríbelo."
  crosscards_only_card_tip: "**El truco:** empieza por una línea con solo uno o dos huecos. Averigua qué necesita y
    luego mira la línea que cruza cada hueco."
  crosscards_only_place:
    - "Elige una carta y pruébala en cada hueco. ¿Dónde puede ir {K}♠?"
    - "En **D2** no: la fila 2 debe ser toda de corazones."
    - "En **B5** y **D5** tampoco: la fila 5 tiene un 8, y una escalera de 5 no llega del 8 a la {K}."
    - "Toda carta va en algún lugar, así que {K}♠ va en **B4**."
  crosscards_forced_gap:
    - "La columna B tiene tres tréboles y necesita otro, en **B2** o en **B5**."
    - "**B5** no lo admite, porque la fila 5 debe ser toda de picas."
    - "Así que **B2** es un trébol por fuerza. Tacha ahí las picas."
    - "El único trébol que queda es 6♣, así que va en **B2**."
  forced_gap_tip: "**El truco:** busca un valor o un palo que una línea deba tener y mira cuáles de sus huecos lo
    admiten. Las líneas que la cruzan suelen dejar solo uno."
  crosscards_reserved_cards:
    - "La columna B tiene un 10 y un rey. Para una escalera de 4 necesita una jota y una reina."
    - "La única jota que queda es {J}♦, así que está reservada para la columna B. Táchala en **C3**."
    - "La columna C necesita otro diamante. Para **C3** solo queda {Q}♦."
  reserved_cards_tip: "**El truco:** cuenta las cartas que aún pueden dar a una línea lo que necesita. Si quedan las
    justas, ninguna casilla de fuera de esa línea puede tenerlas."
  crosscards_partner_cells:
    - "No quedan tréboles, así que la columna B necesita las cuatro picas que quedan."
    - "Una carta en un hueco de la fila 1 o la 4 necesita otra de su valor, y no queda otro as ni otro 10. Así que
      **B1** y **B4** solo pueden ser 6♠ o {J}♠."
    - "Estas hermanas se reparten las dos cartas, y ninguna otra casilla puede tenerlas."
    - "No queda ningún 8, así que la escalera de la columna A necesita una jota. Tacha {J}♠ en **A1**: queda {J}♦."
  crosscards_partner_cards:
    - "¿Dónde pueden ir {Q}♦ y {K}♦? Ni en la fila 1 ni en la columna A, cuyos huecos deben ser tréboles."
    - "Tampoco en la columna B, que necesita un 10 y una jota. Quedan **E2** y **E4**."
    - "Estas hermanas ocupan las dos casillas, así que ninguna otra carta puede ir ahí."
    - "Por eso {J}♠ no puede ir en **E2**. Como tampoco es un trébol, solo le queda **B2**."
  crosscards_what_if:
    - "La fila 1 necesita 6♣ y 7♣. ¿Y si **A1** fuera 7♣? Entonces **D1** sería 6♣."
    - "Ahora la columna A necesita dos cincos para su pareja, y la D, un 4 y un 5 para su escalera."
    - "Todos los huecos están en esas dos columnas, así que 6♠ no tiene dónde ir: ¡un callejón sin salida!"
    - "Así que **A1** no es 7♣, sino 6♣."

play:
  no_script: "Este pasatiempo necesita JavaScript. Abre el archivo en un navegador, no en una vista previa, o activa
    JavaScript."
  not_saved: "Este navegador no guardará tu progreso, así que no cierres la página."

  tools:
    undo: Deshacer
    redo: Rehacer
    notes: Notas
    check: Revisar
    hint: Ayuda

  erase: Vaciar la casilla
  close: Cerrar
  more: Colores y más
  restart: Empezar de nuevo
  reveal: Ver la solución
  start: Jugar
  next_puzzle: Siguiente pasatiempo

  colours: Colores
  themes:
    classic: Clásico
    four_colour: Cuatro colores
    colour_blind: Daltonismo
    mono: Blanco y negro
    own: Original

  puzzles: Pasatiempos
  puzzle: "Pasatiempo {number}"
  puzzles_solved: {one: "{count} resuelto de {total}", other: "{count} resueltos de {total}"}
  progress: {one: "{count} colocada de {total}", other: "{count} colocadas de {total}"}

  choices: "Carta para {cell}"

  spoken:
    card: {spades: "{rank} de picas", hearts: "{rank} de corazones", diamonds: "{rank} de diamantes",
           clubs: "{rank} de tréboles"}
    courts: {A: as, J: jota, Q: reina, K: rey}
    grid: Cuadrícula
    empty: "{cell}, vacía"
    given: "{cell}, {card}, carta fija"
    filled: "{cell}, {card}"
    noted: "{cell}, vacía. Notas: {cards}"
    used: "{card}, en {cell}"
    broken: Rompe una regla
    wrong: Carta incorrecta
    met: Pista cumplida

  prompt:
    idle: "Elige una carta y luego una casilla, o al revés."
    card: "Ahora elige una casilla para {card}."
    cell: "Ahora elige una carta para {cell}."
    notes: "Notas activadas: las cartas que elijas solo se anotan."
    given: "La carta de {cell} es fija y no se mueve."
    suit: "Ahora escribe el palo: {keys}"
    not_to_place: "{card} no está entre las cartas por colocar."
    restarted: "Empiezas de nuevo. Con Deshacer recuperas tus cartas."
    revealed: "Esta es la solución."

  broken:
    twice: "{first} y {second} tienen la misma carta."
    same_rank: "{first} y {second} repiten valor en una fila o columna."
    same_suit: "{first} y {second} se tocan y son del mismo palo."
    next_rank: "{first} y {second} se tocan y son consecutivas."
    row: "Con estas cartas no se puede cumplir la pista de la fila {line}: {clue}."
    column: "Con estas cartas no se puede cumplir la pista de la columna {line}: {clue}."
    more: {one: "Hay {count} problema más.", other: "Hay {count} problemas más."}

  check:
    nothing: "Primero coloca una carta y luego revísala."
    right: {one: "Tu carta está bien.", other: "Tus {count} cartas están bien."}
    wrong: {one: "La carta de {cells} está mal.", other: "Las cartas de {cells} están mal."}
    take_back: {one: Quitarla, other: Quitarlas}
    by_rules: "Por ahora se cumplen las reglas. Este archivo no trae las soluciones, así que no puede revisar más."

  hint:
    look: "Mira las casillas sombreadas."
    faded: "Esta ayuda trata las cartas atenuadas como si aún no estuvieran."
    next: Siguiente paso
    tell: Ver la respuesta
    place: Colocar la carta

  finish:
    heading: ¡Resuelto!
    saw_solution: "Todas las cartas están en su lugar, tras un vistazo a la solución."
    unaided: "Todas las cartas están en su lugar, y sin ninguna ayuda."
    hints:
      one: "Todas las cartas están en su lugar, con {count} ayuda."
      other: "Todas las cartas están en su lugar, con {count} ayudas."
    all: "Era el último: los has resuelto todos."

  controls:
    heading: En esta pantalla
    place: "Elige una carta y luego una casilla, o al revés. También puedes arrastrar la carta a su casilla."
    choices: "Haz clic derecho en una casilla, o mantén el dedo sobre ella, para ver una tabla de cartas."
    notes: "Activa **Notas** para anotar las cartas que podrían ir en una casilla."
    keyboard: Teclado
    arrows: Moverse por la cuadrícula
    type: "Escribir una carta: el valor y luego el palo"
    enter: Abrir la tabla de cartas
    keys: {enter: Intro, delete: Supr, control: Ctrl}

packs:
  numbers:
    sheet:
      route_key: "Estos números indican el orden de las casillas; no son los de las cartas. **C4** es columna C, fila 4."
      route_key_short: "Es el orden de las casillas, no los números de las cartas."
    nudge:
      stop: "{number}.º"
      either_way_suit: {other: "Busca las {count} opciones de {source}: ¿qué dibujo impiden todas en {cells}?"}
      either_way_rank: {other: "Busca las {count} opciones de {source}: ¿qué número impiden todas en {cells}?"}
    typing:
      suits: {spades: E, hearts: F, diamonds: G, clubs: A}
      advice: "En pantalla, escribe el número y luego {spades} (estrella), {hearts} (flor), {diamonds} (gota) o {clubs} (árbol). Por ejemplo, 5{hearts}."
    cardoku:
      rules:
        - "Pon en cada casilla vacía una de las **cartas por colocar**, sin repetir."
        - "Ningún **número** se repite en una fila o columna."
        - "Dos cartas que se tocan nunca tienen el **mismo dibujo**."
        - "Dos cartas que se tocan nunca son **consecutivas**, como 3 y 4."
      brief_rules:
        - "Pon una carta en cada casilla vacía, sin repetir."
        - "Ningún **número** se repite en una fila o columna."
        - "Dos cartas con un lado común nunca tienen el **mismo dibujo**."
        - "Dos cartas con un lado común nunca son **consecutivas**."
      ace_note: ""
    notation:
      sort:
        A: {subject: un 1, object: un 1, none: ningún 1, only: {one: un 1, other: estos unos}}
        spades: {subject: una estrella, object: una estrella, none: ninguna estrella, only: {one: una estrella, other: estas estrellas}}
        hearts: {subject: una flor, object: una flor, none: ninguna flor, only: {one: una flor, other: estas flores}}
        diamonds: {subject: una gota, object: una gota, none: ninguna gota, only: {one: una gota, other: estas gotas}}
        clubs: {subject: un árbol, object: un árbol, none: ningún árbol, only: {one: un árbol, other: estos árboles}}
    reasoning:
      cell: {all_suits: "{cell} toca los cuatro dibujos."}
      clash:
        same_suit:
          one: "Sea cual sea, {cells} no puede ser {cards}: repetiría el dibujo de {source}."
          other: "Sea cual sea, {cells} no pueden ser {cards}: repetirían el dibujo de {source}."
        same_rank:
          one: "Sea cual sea, {cells} no puede ser {cards}: repetiría el número de {source}."
          other: "Sea cual sea, {cells} no pueden ser {cards}: repetirían el número de {source}."
        next_rank:
          one: "Sea cual sea, {cells} no puede ser {cards}: tendría un número consecutivo al de {source}."
          other: "Sea cual sea, {cells} no pueden ser {cards}: tendrían un número consecutivo al de {source}."
        same_suit_same_rank:
          one: "Sea cual sea, {cells} no puede ser {cards}: repetiría el dibujo o el número de {source}."
          other: "Sea cual sea, {cells} no pueden ser {cards}: repetirían el dibujo o el número de {source}."
        same_suit_next_rank:
          one: "Sea cual sea, {cells} no puede ser {cards}: tendría el dibujo de {source} o un número consecutivo."
          other: "Sea cual sea, {cells} no pueden ser {cards}: tendrían el dibujo de {source} o un número consecutivo."
        same_rank_next_rank:
          one: "Sea cual sea, {cells} no puede ser {cards}: tendría el número de {source} o uno consecutivo."
          other: "Sea cual sea, {cells} no pueden ser {cards}: tendrían el número de {source} o uno consecutivo."
        same_suit_same_rank_next_rank:
          one: "Sea cual sea, {cells} no puede ser {cards}: tendría el dibujo de {source}, su número o uno consecutivo."
          other: "Sea cual sea, {cells} no pueden ser {cards}: tendrían el dibujo de {source}, su número o uno consecutivo."
      cases:
        same_suit: "Si {source} es {choices}, no: se repetiría el dibujo."
        same_rank: "Si {source} es {choices}, no: se repetiría el número."
        next_rank: "Si {source} es {choices}, no: serían consecutivas."
    lesson:
      suits_title: Números y dibujos
      suits: ["En la carta 5♥, el **número** es 5 y el **dibujo**, una flor."]
      spades: estrella
      hearts: flor
      diamonds: gota
      clubs: árbol
      short_ranks: ["Estos son los **números**, en orden."]
    cardoku_lesson:
      same_rank_title: Ningún número se repite en una fila o columna
      same_rank_captions: [Números distintos, Dos cincos en una fila]
      same_suit_title: "Si se tocan, tienen distinto dibujo"
      same_suit: ["Hay cuatro dibujos: estrella, flor, gota y árbol."]
      same_suit_captions: [Flor y gota, Dos flores juntas]
      next_rank_title: "Si se tocan, no son consecutivas"
      next_rank: ["Un 3 no puede tocar un 2 ni un 4, tengan el dibujo que tengan."]
      cardoku_only_card:
        - "Elige una casilla y prueba todas las cartas. Por ejemplo **A3**, que toca 1♠ y 5♣."
        - "No puede ser estrella ni árbol. Eso descarta 3♠, 5♠, 2♣ y 6♣."
        - "La columna A ya tiene un 1. Eso descarta 1♦."
        - "Toca un 5, así que no puede ser un 4. Eso descarta 4♥."
        - "¡Solo encaja 3♥! Ponlo en **A3**. Las demás irán en otras casillas."
      cardoku_only_card_caption: "Un 4×4, con números de 1 a 6. La casilla del círculo estaba vacía."
      cardoku_only_card_tip: "**El truco:** empieza por una casilla vacía que toque muchas cartas. Descarta primero dibujos y luego números. Si aún encajan dos cartas, pasa a otra casilla y vuelve más tarde."
      cardoku_either_way:
        - "**A3** toca una gota, así que solo puede ser 3♥ o 4♥."
        - "No sabes cuál. Pero, sea cual sea, es una flor."
        - "**A4** toca **A3**, así que no puede ser una flor. Tacha ahí 3♥ y 4♥."
        - "Para **A4** solo queda 1♦."
      either_way_tip: "**El truco:** busca una casilla con pocas notas y piensa qué impiden todas. ¿Son flores? Ninguna flor puede tocarla. ¿Son cincos? No hay otro 5 en su fila o columna, ni un 4 o un 6 al lado. ¿Solo cuatros y seises? Ningún 5 puede tocarla."
      two_reasons_captions: ["3 y 4 van seguidos", Dos árboles juntos]
      cardoku_what_if:
        - "**B2** solo puede ser 4♥ o 4♦. ¿Y si fuera 4♥?"
        - "1♥ solo encaja en **B1** o **C4**. Ahora **B1** toca una flor, así que 1♥ va en **C4**."
        - "6♥ solo encaja en **A2**, **C4** o **D4**. Ahora **C4** está ocupada, y las otras dos tocan una flor."
        - "6♥ no tiene dónde ir: ¡un callejón sin salida! Así que **B2** no es 4♥, sino 4♦."
    play:
      spoken:
        card:
          spades: "{rank} con estrella"
          hearts: "{rank} con flor"
          diamonds: "{rank} con gota"
          clubs: "{rank} con árbol"
        courts: {A: "1"}
      prompt: {suit: "Ahora escribe el dibujo: {keys}"}
      broken:
        same_rank: "{first} y {second} repiten número en una fila o columna."
        same_suit: "{first} y {second} se tocan y tienen el mismo dibujo."
        next_rank: "{first} y {second} se tocan y son consecutivas."
      controls: {type: "Escribir una carta: el número y luego el dibujo"}
    cover:
      cardoku:
        - "Coloca las cartas que faltan. Cada una tiene un **número** y un **dibujo**."
        - "Ningún número se repite en una fila o columna."
        - "Dos cartas con un lado común tienen distinto dibujo."
        - "Dos cartas con un lado común no son consecutivas, como 3 y 4."

book:
  volume: "Volumen {volume}"
  isbn: "ISBN {isbn}"
  promise: Cada pasatiempo de este libro tiene una única solución.
  deals_promise: Todas las partidas de este libro se pueden ganar.
  made_with: "Hecho con printkit {version}, semilla {seed}."

  contents: Índice
  introduction: Introducción
  how_to_play: "Cómo jugar a {kind}"
  sized_title: "{kind} {size}×{size}"
  level_title: "{kind}: {level}"
  hints: Ayudas
  solutions: Soluciones
  about_author: Quién firma este libro
  also_by: "Otros libros de {author}"
  other_books: Más libros
  notes: Notas

  lesson_entry: "Lección: {subject}"
  subjects: "{others}, {last}"

  puzzle_name: "Pasatiempo {number}"
  puzzle_range: "Pasatiempos {first}–{last}"
  one_grid: "Cuadrículas de {smallest}×{smallest}"
  grid_range: "Cuadrículas de {smallest}×{smallest} a {largest}×{largest}"
  easy_note: Busca una casilla en la que solo encaje una carta.
  medium_note: "Elige una carta y pregúntate dónde podría ir."
  hard_note: "Anota qué puede ir en cada casilla y mira qué se descarta con eso."
  expert_note: "Prueba una carta mentalmente y sigue hasta que algo falle."
  beyond_note: Para estos no hay lección que baste.
  hints_note: "Te dicen dónde mirar; el resto es cosa tuya."
  solutions_note: Las respuestas van en negrita.
  progress: Tacha los que vayas resolviendo

  how_to_play_alone: Cómo se juega
  one_puzzle: Pasatiempo
  many_puzzles: Pasatiempos

cover:
  large_print: LETRA GRANDE
  puzzles: {one: "{count} reto", other: "{count} retos"}
  under_count: {one: reto, other: retos}
  under_deals: {one: partida, other: partidas}
  summary_with_deals: "{held} · {levels}"
  and_deals: {one: "+ {count} solitario · {levels}", other: "+ {count} solitarios · {levels}"}
  deals:
    - Elige una partida y toma la baraja del juego.
    - Coloca las cartas siguiendo su dibujo o su código.
    - Juega. Si te atascas, mira la pista o la solución.
  level_range: "{easiest} – {hardest}"
  one_level: "Nivel: {easiest}"
  summary: {one: "{count} reto · {levels}", other: "{count} retos · {levels}"}

  how_it_works: "Así se juega a {kind}"
  cardoku:
    - "Coloca las cartas que faltan. El **valor** es el número ({A}\_es\_1) y el **palo**, el\_símbolo."
    - "Ningún valor se repite en una fila\_o\_columna."
    - "Dos cartas con un lado común son de distinto\_palo."
    - "Dos cartas con un lado común no son consecutivas, como\_3\_y\_4."
  cardoku_7:
    - "Coloca las cartas que faltan. Los **valores** dan la vuelta: {A}, 2 a 10, {J}, {Q}, {K}, {A}. El **palo**
      es\_el\_símbolo."
    - "Ningún valor se repite en una fila\_o\_columna."
    - "Dos cartas con un lado común son de distinto\_palo."
    - "Dos cartas con un lado común no son consecutivas, como 3\_y\_4 o\_{K}\_y\_{A}."
  crosscards:
    - "Coloca las cartas que faltan. El **valor** es el número o la letra, y el **palo**, el\_símbolo."
    - "Cada fila y columna debe cumplir su pista, en cualquier\_orden."
    - "Los valores consecutivos, como 7-8-9, forman escalera. El as la abre o\_la\_cierra."
  cards_to_place: Cartas por colocar
  worked: "En la casilla del círculo solo encaja {worked}. Las demás salen una a una."
  with_deals: "El libro también trae partidas de {games}."
  promises:
    - Solución única, sin adivinar
    - Cada técnica, explicada con dibujos
    - Todas las soluciones al final

books:
  both_kinds: Cardoku y CrossCards
  blurb: |
    ¿Te gusta el sudoku? Conoce a sus primos de la baraja.

    Dos tipos de pasatiempo hechos con las cartas de siempre. No hace falta saber jugar: basta con lógica y un lápiz.
  booklet:
    title: Pasatiempos con cartas
  large_print:
    title: Cartas y lógica en letra grande
  solitaire:
    title: Solitarios que salen
    subtitle: Partidas para jugar con cartas de verdad
    blurb: |
      ¿Fue mala suerte o podías haber ganado? Con este libro lo sabrás.

      Todas las partidas se pueden ganar, y su solución está al final. Un breve código las prepara sin enseñarte las cartas ocultas.
  pocket:
    title: Pasatiempos de bolsillo
    subtitle: Cartas y lógica para viajes y esperas
  children:
    title: Mi primer Cardoku
    subtitle: Retos con cartas para mentes curiosas
    dedication: |
      Este libro es de

      ______________________
    introduction: |
      A estos pasatiempos se les han caído algunas cartas. ¿Puedes devolverlas a su lugar?

      Necesitas un lápiz y una goma de borrar. No hace falta que sepas jugar a las cartas: las próximas páginas te lo
      explican todo.

      Los primeros son pequeños, y van creciendo a medida que aprendes. Cada uno tiene una sola solución, y nunca
      tendrás que adivinar.

      ¿No sabes cómo seguir? Le pasa a todo el mundo. Las ayudas del final te dicen qué casilla probar.
    blurb: |
      Se han caído algunas cartas. ¿Puedes devolverlas a su lugar?

      Empieza por las cuadrículas pequeñas y llega hasta las grandes. Los dibujos te enseñan cómo, y hay ayudas por si
      las necesitas.
    small: Primeros pasos
    middling: Vamos creciendo
    large: Los más grandes
    harder: Para pensar mucho
  paperback:
    title: Cardoku y CrossCards
    subtitle: Pasatiempos de lógica con cartas
    introduction: |
      Para este libro solo necesitas un lápiz. Cada pasatiempo es una cuadrícula de cartas a la que le faltan algunas,
      y tu tarea es devolverlas a su lugar.

      El libro avanza peldaño a peldaño. Empieza con cuadrículas pequeñas, cada capítulo se abre con lo más sencillo y
      una breve lección te enseña cada técnica nueva justo antes de que la necesites.

      Todos los pasatiempos tienen una única solución, a la que se llega solo con razonar. Si no avanzas, consulta las
      ayudas antes que las soluciones. Te dicen dónde mirar; el resto es cosa tuya.
    blurb: |
      ¿Te gusta el sudoku? Conoce a sus primos de la baraja.

      En Cardoku colocas cartas en una cuadrícula sin repetir números en una línea ni juntar cartas parecidas.
      En CrossCards, cada fila y columna pide algo, como una pareja o cuatro del mismo palo.
  instead:
    deals: Todos los solitarios de este libro se pueden ganar con cartas de verdad.
    deals_promise: Todas las partidas salen
    pencil_for_puzzles: Para los pasatiempos solo necesitas un lápiz.
    title: Pasatiempos con cartas
    one_cousin: ¿Te gusta el sudoku? Conoce a su primo de la baraja.
    one_kind: "Un pasatiempo hecho con las cartas de siempre. No hace falta saber jugar: basta con lógica y un lápiz."
    cardoku: En Cardoku colocas cartas en una cuadrícula sin repetir números en una línea ni juntar cartas parecidas.
    crosscards: En CrossCards, cada fila y columna pide algo, como una pareja o cuatro del mismo palo.
    lessons: Una breve lección te enseña cada técnica nueva justo antes de que la necesites.
    pictures: Los dibujos te enseñan cómo.
    one_solution: Todos los pasatiempos tienen una única solución.
    one_answer: Cada pasatiempo tiene una sola solución.
    hints: Si un pasatiempo tiene ayudas, su página te dice dónde están.
    some_hints: Fíjate en los pasatiempos con ayudas.
    solutions: Las soluciones están al final.
    answers: Las respuestas están al final.
    pencil_and_eraser: Necesitas un lápiz y una goma de borrar.
    stuck: ¿No sabes cómo seguir? Le pasa a todo el mundo.
    hints_promise: Ayudas por si no avanzas
    some_hints_promise: Ayudas para algunos pasatiempos

classes:
  title: El reto del día
  week_title: "{title} · Semana {volume}"
  key: Solucionario
  caption: "Pasatiempo {number}, página {page}"
  copies: {one: "{count} copia", other: "{count} copias"}
  day: "Día {number}"
  monday: Lunes
  tuesday: Martes
  wednesday: Miércoles
  thursday: Jueves
  friday: Viernes
  saturday: Sábado
  sunday: Domingo

# Términos de los juegos: baraja (todas las cartas), mazo (las que quedan boca abajo), pila, columna, celda, base,
# pila de descarte, escalera, tapete y comodín.

deals:
  title: "{game}: partidas"
  subtitle: Partidas que se pueden ganar
  subtitle_of_game: "{title}: partidas que se pueden ganar"
  deal: "Partida {number}"
  record: Marca las que ganes
  date_and_notes: Fecha, notas
  guide_to: "{game}: cómo preparar una partida"
  counted: {one: "{count} partida", other: "{count} partidas"}
  code_row: "Línea {letter}"
  nudge: "Pista: {moves}"
  set_up: "La mesa empieza así. Para una partida numerada, consulta «Cómo preparar una partida»."
  no_shuffling: "Eso vale para una partida propia. Para una numerada, no barajes: sigue «Cómo preparar una partida»."
  your_cards: "Las cartas que necesitas"
  stand_ins: "Sirve una baraja francesa corriente. Usa sus cartas como se indica aquí, y aparta las demás."
  own_cards: "Este juego tiene {cards} cartas propias, así que no sirve una baraja corriente. Puedes escribirlas en tarjetas en blanco, según la lista siguiente."
  laying_out: Cómo preparar una partida
  with_hidden_cards: Cada partida tiene un código que pone las cartas en su orden sin que las veas. No barajes en ningún momento.
  with_open_cards: Todas las cartas están boca arriba, así que basta con copiar el dibujo. O usa el código de la partida, que las ordena por ti. No barajes en ningún momento.
  take_out: "Aparta {cards}, y coloca esas cartas donde indica el dibujo de la partida."
  sort: "Ordena estas {cards} cartas, línea tras línea. Sujétalas **boca abajo**, con la primera encima."
  first_row: "Deja sitio para {piles} montones, numerados como aquí. Lee la línea A del código, una cifra por carta: toma la carta de arriba y ponla boca abajo en el montón de ese número."
  gather: "Recoge los montones sin darles la vuelta: el 1 sobre el 2, ambos sobre el 3, y así hasta el {piles}. Sáltate los vacíos."
  other_rows: Reparte y recoge del mismo modo con la siguiente línea del código, hasta que no quede ninguna.
  deal_out: "Reparte desde arriba, carta a carta, en el orden siguiente. Ve de izquierda a derecha, fila tras fila, y sáltate los montones que ya tengan todas sus cartas. Luego compara la mesa con el dibujo."
  nothing_to_deal: "No hay nada que repartir. Deja las cartas en un solo montón, boca abajo."
  dealt: "**{place}:** {dealt}"
  rest: "**{place}:** las cartas restantes, tal como están."
  remove: "Por último, retira todas las cartas «{card}»."
  stuck: Si te atascas
  about_nudges: "La línea al revés bajo cada partida da sus primeras jugadas. Las jugadas se escriben así:"
  about_nudges_briefly: "La línea al revés bajo cada partida da sus primeras jugadas. Se explican al principio de las soluciones."
  reading: "{game}: cómo leer las soluciones"
  about_columns: Empieza con la partida recién repartida y lee cada columna de arriba abajo.
  key:
    onto_card: "{card} → {other} significa: pon la primera carta sobre la segunda."
    onto_place: "{card} → {place} significa: pon la carta en ese lugar. Los lugares de un mismo tipo se cuentan desde la izquierda, fila a fila."
    marked: "**{place}** es el montón que empieza con {rank}."
    into_gap: "{card} → {place} significa: pon la carta en ese hueco. Cuenta las filas desde arriba y los lugares desde la izquierda."
    run: "{card} +2 significa que las dos cartas que tiene encima se mueven con ella."
    twins: Si la baraja tiene cartas repetidas, el lugar del que se toma la carta va entre paréntesis.
    turn: "**Saca hasta** {card} (3) significa: descubre cartas una a una hasta que salga esa. Aquí es la tercera."
    redeal: "**Otra vuelta** significa: pon boca abajo el montón descubierto para recorrerlo de nuevo."
    always_obvious: "**{place}:** siempre que una carta pueda ir allí, llévala enseguida. Esas jugadas no se indican."
    obvious: "**{place}:** lleva allí una carta enseguida si encaja y ya están allí todas las que podrían ir sobre ella en otro lugar. Esas jugadas no se indican."
    turned_cards_wait: "Solo las cartas de «{place}» esperan a que una jugada las nombre."
  turn: {one: "Saca {card}", other: "Saca hasta {card} ({count})"}
  redeal: Otra vuelta
  pile: "{place}\_{number}"
  marked_pile: "{place}\_«{rank}»"
  gap: "fila {row}, n.º {place}"
  steps: {one: "{count} paso", other: "{count} pasos"}
  after: "Tras el paso {number}"
  continued: "{deal_name}, continuación"

deck:
  players: "1 jugador"
  metric_ruler: "50 mm"
  imperial_ruler: "2 pulg., impreso al 100\_%"
  caption: "{title} · hoja {sheet} de {sheets}"
  backs_title: "{title}: dorsos"
  names: {cards: Cartas}

standard_names:
  playing_cards: Baraja francesa
  spades: Picas
  hearts: Corazones
  diamonds: Diamantes
  clubs: Tréboles
  ace: As
  jack: Jota
  queen: Reina
  king: Rey
  red_joker: Comodín rojo
  black_joker: Comodín negro
  blank: En blanco

symbol_names:
  number_cards: Cartas de números
  flowers: Flores
  drops: Gotas
  trees: Árboles
  stars: Estrellas
  moons: Lunas
  leaves: Hojas
  bells: Campanas
  gems: Gemas
  shields: Escudos
  hearts: Corazones

mendicot_names:
  skip: Salto
  reverse: Giro
  draw_two: Roba dos
  wild: Comodín
  wild_draw_four: Comodín +4
  bells: Campanas
  moons: Lunas
  leaves: Hojas
  stars: Estrellas

globalcafe_names:
  lady: Dama
  gentleman: Caballero
  australia: Australia
  brazil: Brasil
  canada: Canadá
  china: China
  egypt: Egipto
  france: Francia
  greece: Grecia
  india: India
  japan: Japón
  kenya: Kenia
  mexico: México
  norway: Noruega
  united_nations: Naciones Unidas

joker:
  index: "J\nO\nK\nE\nR"
  tag: Comodín

calibration:
  title: Calibración de la impresora
  heading: Alinea los dorsos de tus cartas
  front: "**Anverso.** Voltea la hoja para leerla."
  rulers: "Cada regla debe medir 100 mm. Si alguna no los mide, guarda su medida en el navegador o con un comando
    como:\n**{rulers_command}**"
  ruler_across: Regla horizontal
  ruler_down: Regla vertical
  across: A lo ancho
  down: A lo alto
  steps:
    - "Imprime las dos páginas en una hoja, al 100\_% y girando por el {edge}. Si tu impresora no es de doble cara,
      vuelve a meter la hoja igual que harás con las cartas."
    - Con esta cara hacia ti, pon la hoja contra una ventana o una lámpara para ver al trasluz las dos líneas largas.
    - "En cada escala, busca la marca que cae sobre la línea. Las marcas finas indican medias unidades. Por ejemplo:
      +1.5 a lo ancho y -0.5 a lo alto."
    - "Escribe tus dos números en printkit, en el navegador, o ponlos en este comando:\n\
      **{offset_command}**"

kit:
  cards: {one: "{count} carta", other: "{count} cartas"}
  by_colour: {suit: color, suits: colores}
  by_symbol: {suit: palo, suits: palos}

bookmarks: {rules: Reglas, cards: Cartas, mat: Tapete, score: Puntos, box: Caja,
            rules_card: Carta de reglas, deals: Repartos iniciales, record: Registro de partidas}

rule_sheet:
  making: "**Prepara tu juego.** Imprime al 100\_% («tamaño real»), sin ajustar a la página."
  on_paper: "**En papel** de 80–120 g/m²: {on_paper}."
  this_file_on_paper: "**Este archivo, en papel** de 80–120 g/m²: {on_paper}."
  on_card: "**En cartulina** de 200–300 g/m²: {on_card}."
  other_file_on_card: "**El otro, en cartulina** de 200–300 g/m²: {on_card}."
  the_rest: Corta, dobla y pega lo demás como indica cada hoja.
  key: "**{label}:** {dealt}{about}"
  illegal: "**No.** {caption}"
  approved: "**Sí.** {caption}"
  odds: "De {deals} repartos, un ordenador ganó {winnable}; imposibles: {unwinnable}; sin decidir: {undecided}."
  odds_hidden: "De {deals} repartos, un ordenador que veía todas las cartas ganó {winnable}; imposibles: {unwinnable};
    sin decidir: {undecided}. Un programa sencillo que solo veía lo mismo que tú ganó {player_wins}."

kit_words:
  deal_nothing: sin cartas.
  deal: "{cards}, {facing}."
  deal_to_each: "{cards} en cada una, {facing}."
  deal_to_one: una de ellas recibe {cards}, {facing}.
  deal_to_some: "{filled} de ellas reciben {cards} cada una, {facing}."
  deal_unevenly: "{counts} cartas, {facing}."
  deal_the_rest: el resto, {facing}.
  face_up_all: boca arriba
  face_up_top: boca abajo salvo la última de cada pila
  face_up_none: boca abajo

  outlined: símbolo hueco
  solid: símbolo lleno
  first_colour: primer color
  second_colour: segundo color
  colour_black: negro
  colour_grey: gris
  colour_red: rojo
  colour_orange: naranja
  colour_brown: marrón
  colour_yellow: amarillo
  colour_green: verde
  colour_blue: azul
  colour_purple: morado
  colour_pink: rosa

  part_on_page: "{part} (pág.\_{first})"
  part_on_pages: "{part} (págs.\_{first}–{last})"
  part_rules: reglas
  part_cards: cartas
  part_mat: tapete
  part_score: hoja de puntos
  part_box: caja
  part_rules_card: carta de reglas
  part_deals: repartos iniciales
  part_record: registro
  long_edge: borde largo
  short_edge: borde corto
  print_duplex: Imprime a doble cara, girando por el {edge}, y recorta.
  print_separate: Voltea las hojas por el {edge}, imprime los dorsos y recorta.
  print_fold: Dobla cada hoja por la línea discontinua, pega y recorta.
  print_none: Recorta por las guías.

score_sheet:
  title: Hoja de puntos
  name: Nombre

record_sheet:
  title: Registro de partidas
  note: Anota cada partida y márcala si ganas.
  note_with_starters: Primero van los repartos iniciales. Anota después cada partida y márcala si ganas.
  deal: Reparto
  level: Nivel
  date: Fecha
  minutes: Minutos
  won: Ganada
  notes: Notas
  played: Partidas jugadas
  wins: Partidas ganadas
  streak: Mejor racha

rules_card:
  place: "**{label}:** {text}"
  the_place: "«{place}»"
  start_with: Empieza con {ranks}.
  start_only_with: "Un hueco solo admite {ranks}."
  start_with_any: Un hueco admite cualquier carta.
  start_as_dealt: Empieza siempre con el valor repartido aquí.
  stay_empty: Un hueco se queda vacío.
  one_card: Cabe una carta en cada hueco.
  in_order: Ábrelas por orden.
  build_up: Sube de {steps} en {steps}.
  build_down: Baja de {steps} en {steps}.
  build_both_ways: Sube o baja de {steps} en {steps}.
  build_each: "De izquierda a derecha, avanza en pasos de {steps}."
  build_each_up: "De izquierda a derecha, sube en pasos de {steps}."
  build_level: Pon el mismo valor.
  build_any: Cualquier valor va sobre otro.
  suit: palo
  suit_any: Vale cualquier {suit}.
  suit_same: Mantén el mismo {suit}.
  suit_alternate: Alterna {red} y {black}.
  wrap: "{highest} y {lowest} se enlazan."
  capacity: {one: "Como máximo, {count} carta.", other: "Como máximo, {count} cartas."}
  sources: "Aquí solo van cartas de {places}."
  turn: "Voltea de una en una sobre {place}."
  passes: {one: Una sola pasada., other: "{count} pasadas."}
  endless: Pasadas sin límite.
  stay: Las cartas se quedan aquí.
  runs_never: Solo se mueve la carta de arriba.
  play_to: "La de arriba puede ir a {places}."
  runs_any: Las escaleras se mueven juntas.
  runs_by_cells: "Las escaleras se mueven juntas: celdas vacías más una carta."
  runs_doubled: Cada otra pila vacía aquí lo duplica.
  turn_up: Voltea la carta oculta que quede libre.
  turn_up_one: "Voltea las cartas de una en una."
  gaps: Mueve una carta a un hueco en uno de estos casos.
  after_lower: Sigue a la de la izquierda en su palo.
  before_higher: Precede a la de la derecha en su palo.
  lowest_after_highest: Deja {lowest} justo tras {highest}.
  beside_gap: Hay otro hueco al lado.
  at_ends: Es la primera o la última casilla.
  win_all_on: "Ganas con todas las cartas aquí."
  win_clear: "Ganas al vaciarlo todo aquí."
  win_in_runs: "Ganas con cada palo en una escalera ascendente, desde cualquier valor."
  aim_all_on: "Para ganar, lleva todas las cartas a {places}."
  aim_clear: "Para ganar, vacía {places}."
  aim_in_runs: "Ordena cada palo en una escalera ascendente, desde cualquier valor."
  score: "{points} puntos, menos 1 por jugada; con 0 pierdes."
  about_moves: "Una carta está libre si no tiene otra encima. Mueve una carta libre cada vez, a un lugar cuya regla lo permita. Se coloca sobre la carta libre de ese lugar."
  about_runs: "Una escalera son cartas boca arriba colocadas según la regla, hasta la carta libre. Puede ir adonde iría su primera carta."

mat:
  whole: "**{title}.** Recórtalo o juega sobre la hoja tal cual."
  tiled: "**{title}: hoja {sheet} de {sheets},** en filas de {across}. Corta por las líneas discontinuas y pega ese
    borde sobre la franja gris de la hoja vecina, haciendo coincidir los rombos."

box:
  folding: "**Caja de {title}.** Corta por la línea continua y dobla hacia atrás por las discontinuas.\n\
    **1.** Pega la pestaña 1 por dentro del borde opuesto, formando un tubo.\n\
    **2.** Abajo, dobla las solapas y luego la pestaña 2, y pega el fondo sobre ella. La tapa se mete sin pegar."
  stacks: Caben {stacks} pilas iguales, una junto a otra.
  first_tab: Pegar 1
  second_tab: Pegar 2

headings:
  cards: Cartas
  aim: Objetivo
  set_up: Inicio
  winning: Final
  moves: Jugadas
  working_stacks: Pilas de juego
  common_stack: Mazo
  limits: Límites
  runs: Escaleras
  counting: Series
  scoring: Puntos
  your_turn: Tu turno
  actions: Acciones
  pieces: Material
  seating: Asientos
  tips: Consejos
  odds: Opciones

places:
  cell: {name: Celda, plural: Celdas, counted: {one: "{count} celda", other: "{count} celdas"}}
  cell_about: En cada una cabe una carta.
  cell_rule: Cabe una carta.
  foundation: {name: Base, plural: Bases, counted: {one: "{count} base", other: "{count} bases"}}
  stock: {name: Mazo, plural: Mazos, counted: {one: "{count} mazo", other: "{count} mazos"}}
  stock_rule: "Voltea de una en una.\nUna sola pasada."
  discard_pile: {name: Descarte, plural: Descartes,
                 counted: {one: "{count} pila de descarte", other: "{count} pilas de descarte"}}
  top_card_rule: Juega la carta de arriba.
  hand: {name: Mano, plural: Manos, counted: {one: "{count} mano", other: "{count} manos"}}

tips:
  solution_at_once: "Juega a las metas siempre que puedas: nunca perjudica."
  foundation_at_once: "Juega a las bases siempre que puedas: nunca perjudica."
  low_cards: Sube ases y doses sin esperar. Una carta más alta aún puede servirte de apoyo.
  empty_column: "Una columna vacía vale al menos una celda: duplica la escalera que puedes mover."
  way_out: Antes de poner una carta en una celda, mira cómo saldrá de ella.
  nines: "Una pila de juego vacía solo sirve para un 9: vacíala cuando tengas uno a mano."
  empty_stack: "Una pila de juego vacía es mejor que una celda: en ella puedes seguir bajando."
  kings_only: "Una columna vacía solo sirve para un rey: vacíala cuando tengas uno a mano."
  look_first: "Recorre el mazo para ver qué contiene: su orden nunca cambia."
  kings_last: "Un rey solo sale para cerrar una base: lo que quede debajo esperará mucho."
  backwards: "Descarta al revés de una serie: un 6 sobre un 8 sale de dos en dos."
  empty_cross: "No tienes que llenar enseguida un hueco de la cruz: guárdalo para una carta que estorbe."
  needed_first: "Los valores que siguen al inicial hacen falta primero: no los entierres."
  open_early: "Si una carta puede abrir la siguiente base, aprovéchala: las demás esperan."
  second_pass: "En la segunda pasada los descartes vuelven en el mismo orden: recuerda los primeros."
  two_gaps: "Dos huecos juntos admiten cualquier carta: mantenlos unidos."
  plan_runs: "Decide antes dónde irá cada escalera: una carta que ya está en su sitio ahorra una jugada."

standard_pack:
  without_jokers: Este juego no usa los comodines. Apártalos antes de barajar.
  pieces: "{cards} cartas de cuatro palos. De menor a mayor: as ({A}), del 2 al 10, jota ({J}), reina ({Q}) y
    rey ({K})."
  description: La baraja de póquer, para cualquier juego
  players: Para cualquier juego

number_cards:
  description: Cartas con los números y los colores que quieras
  players: Para contar y jugar con números
  pieces_of_four: "{cards} cartas: del 0 a la X en cuatro {suits}. La X es el diez, y el 6 y el 9 van subrayados. El
    símbolo indica el {suit}."
  pieces_of_five: "{cards} cartas: del 0 al 9 en cinco {suits}. El 6 y el 9 van subrayados. El símbolo indica el
    {suit}."

base_numbers:
  working_stack: {name: Pila de juego, plural: Pilas de juego,
                  counted: {one: "{count} pila de juego", other: "{count} pilas de juego"}}
  stacks_about: Escalona las cartas para que se vean todos los números.
  stacks_rule: "Baja en un solo {suit}.\nVacía: cualquier carta."
  solution_stack: {name: Meta, plural: Metas, counted: {one: "{count} meta", other: "{count} metas"}}
  solutions_about: Una por {suit}; suben desde el 0.
  solutions_rule: "Empieza con el 0.\nSube en un solo {suit}."
  aim: Lleva todas las cartas a las metas, cada {suit} a la suya y en orden, del 0 en adelante.
  setup: Baraja bien y reparte como en el dibujo. Las pilas de juego pueden salirse del tapete.
  winning: Ganas cuando todas las cartas están en las metas. No hay puntos. Pierdes si no puedes mover, o si solo puedes
    repetir jugadas sin avanzar.
  examples:
    one_lower: Es del mismo {suit} y vale uno menos.
    other_suit: Los {suits} son distintos.
    one_higher: Las pilas de juego van de mayor a menor.
    zero: El 0 abre su meta.

base_klondike:
  common_stack: {name: Mazo, plural: Mazos, counted: {one: "{count} mazo", other: "{count} mazos"}}
  common_rule: Voltea de una en una.
  open_pile: {name: Pila abierta, plural: Pilas abiertas,
              counted: {one: "{count} pila abierta", other: "{count} pilas abiertas"}}
  turned_rule: Juega la carta libre.
  setup: Baraja bien. Reparte las pilas de juego como en el dibujo y pon una carta en la pila abierta. El resto es el
    mazo.
  winning: Ganas cuando todas las cartas están en las metas. No hay puntos. Pierdes si pasas el mazo entero sin ninguna
    carta que jugar ni ninguna jugada nueva.
  moves:
    - "Una carta está libre si no tiene otra encima. Mueve una carta libre de una pila de juego o de la pila abierta a
      uno de estos lugares:"
    - "**Una pila de juego:** pon tu carta sobre la última, que debe ser del mismo {suit} y del valor inmediatamente
      superior."
    - "**Su meta:** primero va el 0, luego el 1, y así sucesivamente. De ahí ya no sale."
  runs:
    - Forman escalera las cartas boca arriba de un {suit} que bajan de uno en uno hasta la carta libre, como 7-6-5.
      Puedes mover en bloque una escalera, entera o en parte, a una pila de juego que admita la carta
      más alta.
    - Una pila de juego vacía admite cualquier carta libre o escalera. Si queda libre una carta boca abajo, voltéala.
  common: Cuando quieras, pasa una carta del mazo a la pila abierta, boca arriba. Si se acaba, voltea la pila abierta,
    sin barajar, para formar otro mazo. Puedes hacerlo cuantas veces quieras.

base_cells:
  moves:
    - "Una carta está libre si no tiene otra encima. Mueve las cartas libres de una en una, desde una pila de juego o
      una celda, a uno de estos lugares:"
    - "**Una pila de juego:** pon tu carta sobre la última, que debe ser del mismo {suit} y del valor inmediatamente
      superior."
    - "**Una celda vacía:** ahí puede esperar cuanto quieras."
    - "**Su meta:** primero va el 0, luego el 1, y así sucesivamente. De ahí ya no sale."

nsolitaire:
  description: El solitario clásico, con números del 0 al 10

nklondike:
  description: El Klondike con números de cinco colores
  stacks_about: La primera empieza vacía.

nfreecell:
  description: Ordena números de cinco colores con ayuda de cinco celdas
  stacks_rule: "Baja en un solo {suit}.\nVacía: solo un 9."
  runs: Las cartas nunca se mueven juntas, aunque estén en orden. Una pila de juego vacía solo admite un 9.

nfreecell2:
  description: Cuatro colores, cuatro celdas y escaleras que se mueven en bloque
  runs:
    - Forman escalera las cartas de un {suit} que bajan de uno en uno hasta la carta libre, como 7-6-5. Puedes mover en
      bloque una escalera, entera o en parte, a una pila de juego que admita la carta más alta.
      Una pila de juego vacía admite cualquier carta libre o escalera.
    - Para saber cuántas cartas puedes mover en bloque, suma uno al número de celdas vacías. Duplica el resultado por
      cada pila de juego vacía, sin contar la de destino. Dos celdas vacías y otra pila vacía permiten mover seis.

freenumcell:
  description: Ordena números de cinco colores; una pila vacía admite cualquier carta
  runs: Las cartas nunca se mueven juntas, aunque estén en orden. Una pila de juego vacía admite cualquier carta libre.

freecelllight:
  description: Un primer solitario, con todas las cartas a la vista

freecell:
  description: Todas las cartas están a la vista y casi siempre se puede ganar
  column: {name: Columna, plural: Columnas, counted: {one: "{count} columna", other: "{count} columnas"}}
  columns_about: Escalona las cartas para que se vean todos los valores.
  columns_rule: "Baja alternando {red} y {black}.\nVacía: cualquier carta."
  foundations_about: Una por palo.
  foundations_rule: "Sube del as al rey,\nen un solo palo."
  aim: Lleva todas las cartas a las bases, de modo que cada una tenga un palo en orden, del as al rey.
  setup: Baraja bien y reparte como en el dibujo. Las columnas pueden salirse del tapete.
  moves:
    - "Una carta está libre si no tiene otra encima. Mueve las cartas libres de una en una, desde una columna o una
      celda, a uno de estos lugares:"
    - "**Una columna:** pon tu carta sobre la última, que debe ser del valor inmediatamente superior. Pon {red} (♥\_♦)
      sobre {black} (♠\_♣), o
      {black} sobre {red}. Una columna vacía admite cualquier carta libre."
    - "**Una celda vacía:** ahí puede esperar cuanto quieras."
    - "**Su base:** primero va el as, luego el 2, y así sucesivamente. De ahí ya no sale."
  runs:
    - Forman escalera las cartas que alternan {red} y {black} y bajan de uno en uno hasta la carta libre, como 8♠ 7♥
      6♣. Puedes mover en bloque una escalera, entera o en parte, a una columna que admita la carta más alta.
    - Para saber cuántas cartas puedes mover en bloque, suma uno al número de celdas vacías. Duplica el resultado por
      cada columna vacía, sin contar la de destino. Dos celdas vacías y otra columna vacía permiten mover seis.
  winning: Ganas cuando los cuatro reyes están en las bases. No hay puntos. Pierdes si no puedes mover, o si solo puedes
    repetir jugadas sin avanzar.
  examples:
    alternating: Es {red} sobre {black}, y vale uno menos.
    same_pair: Es {red} sobre {red}.
    one_higher: Las columnas van de mayor a menor.
    ace: Un as empieza su base.

8off:
  description: Baja sin cambiar de palo, con ayuda de ocho celdas
  columns_rule: "Baja en un solo palo.\nVacía: solo un rey."
  moves:
    - "Una carta está libre si no tiene otra encima. Mueve las cartas libres de una en una, desde una columna o una
      celda, a uno de estos lugares:"
    - "**Una columna:** pon tu carta sobre la última, que debe ser del mismo palo y del valor inmediatamente superior.
      Una columna vacía solo
      admite un rey."
    - "**Una celda vacía:** ahí puede esperar cuanto quieras."
    - "**Su base:** primero va el as, luego el 2, y así sucesivamente. De ahí ya no sale."
  runs: "Forman escalera las cartas de un palo que bajan de uno en uno hasta la carta libre, como 8♥ 7♥ 6♥. Puedes
    mover en bloque una escalera, entera o en parte, a una columna que admita la carta más alta. Mueve
    como máximo tantas cartas como celdas vacías haya, más una: con tres celdas vacías, cuatro cartas."
  examples:
    same_suit: Es del mismo palo y vale uno menos.
    other_suit: Los palos son distintos.
    empty_column: Una columna vacía solo admite un rey.

broken:
  description: Cuenta de 1 en 1, de 2 en 2, de 3 en 3 y de 4 en 4; también llamado Cálculo
  foundations_about: Empiezan con un as, un 2, un 3 y un 4.
  foundations_rule: "Sigue la serie de arriba,\ncon cualquier palo."
  discards_about: Escalona los descartes para verlos todos.
  discards_rule: "La carta volteada puede\nesperar sobre cualquiera."
  aim: Forma cuatro bases de trece cartas; cada una sigue su propia serie y termina en un rey. El palo nunca importa.
  setup: Saca un as, un 2, un 3 y un 4 cualesquiera para empezar las bases. Baraja el resto para formar el mazo.
  counting:
    - "**De 1 en 1:** {A}, 2, 3, 4, 5, 6, 7, 8, 9, 10, {J}, {Q}, {K}"
    - "**De 2 en 2:** 2, 4, 6, 8, 10, {Q}, {A}, 3, 5, 7, 9, {J}, {K}"
    - "**De 3 en 3:** 3, 6, 9, {Q}, 2, 5, 8, {J}, {A}, 4, 7, 10, {K}"
    - "**De 4 en 4:** 4, 8, {Q}, 3, 7, {J}, 2, 6, 10, {A}, 5, 9, {K}"
  moves:
    - Voltea la primera carta del mazo. Ponla en una base que pida ese valor, o boca arriba en cualquier pila de
      descarte. Puedes descartarla aunque encaje.
    - En cualquier momento, la última carta de una pila de descarte puede ir a una base que la pida, y a ningún otro
      lugar.
    - Las cartas de las bases ya no se mueven. El mazo se pasa una sola vez.
  winning: Ganas cuando todas las bases llegan a su rey. No hay puntos. Pierdes si se acaba el mazo y no puedes mover
    ninguna de esas últimas cartas. Los reyes van al final, así que conviene reservarles una pila de descarte.
  examples:
    in_twos: De 2 en 2, el 8 sigue al 6, con cualquier palo.
    wrong_step: De 2 en 2, el 6 pide un 8.
    past_the_king: "De 3 en 3, cuenta más allá del rey: el 2 sigue a la reina."

fours:
  description: Cinco pilas en cruz y cuatro esquinas; también llamado Cuatro Estaciones
  cross_pile: {name: Cruz, plural: Cruz, counted: {one: "{count} pila de la cruz", other: "{count} pilas de la cruz"}}
  cross_rule: "Baja con cualquier palo.\nVacía: cualquier carta."
  corner: {name: Esquina, plural: Esquinas, counted: {one: "{count} esquina", other: "{count} esquinas"}}
  corners_about: Esa carta fija el valor inicial.
  corners_rule: "Sube desde el valor inicial,\nen un solo palo."
  waste: {name: Descarte, plural: Descartes,
          counted: {one: "{count} pila de descarte", other: "{count} pilas de descarte"}}
  waste_about: Aquí van las cartas del mazo.
  aim: Lleva todas las cartas a las cuatro esquinas, de modo que cada una tenga las trece de un palo, en orden.
  setup: Baraja. Reparte cinco cartas en cruz y pon una sexta en la esquina superior izquierda.
  moves:
    - "Cuando quieras, pasa la primera carta del mazo al descarte, boca arriba. El mazo se pasa una sola vez, y nunca es
      obligatorio jugar una carta que encaje. Mueve, de una en una, la carta de arriba del descarte o de una pila de la
      cruz a uno de estos lugares:"
    - "**Una esquina:** si está vacía, solo admite el valor inicial. Luego sube en ese palo, pasando del rey al as. Si
      el valor inicial es 7, todas siguen 7, 8, 9, 10, {J}, {Q}, {K}, {A}, hasta el 6. De una esquina ya no sale nada."
    - "**Una pila de la cruz:** tu carta debe valer uno menos que la de arriba, sea del palo que sea. Un rey puede ir
      sobre un as. Una pila vacía admite cualquier carta de arriba."
  winning: Ganas cuando cada esquina tiene trece cartas. No hay puntos. Pierdes si se acaba el mazo y no puedes mover, o
    solo puedes repetir jugadas sin avanzar.
  examples:
    cross_down: En la cruz se baja, con cualquier palo.
    cross_up: En la cruz nunca se sube.
    corner_ace: En una esquina, el as sigue a su rey.
    corner_suit: Cada esquina es de un solo palo.

friday13:
  description: Trece pilas de cuatro cartas, que se abren en orden
  foundations_about: Cada base vacía espera el valor indicado.
  foundations_rule: "Cualquier palo. Ábrelas\nen orden, fila por fila."
  stock_rule: "Voltea de una en una.\nDos pasadas."
  aim: Forma trece bases de cuatro cartas cada una, subiendo de uno en uno. El palo nunca importa.
  setup: Saca una jota, una reina, un rey y un as cualesquiera para empezar las cuatro primeras bases. Baraja el resto
    para formar el mazo.
  moves:
    - Voltea la primera carta del mazo. Ponla en una base que la pida, o boca arriba en la pila de descarte. Puedes
      descartarla aunque encaje.
    - Cada base admite el valor siguiente, pasando del rey al as, hasta tener cuatro cartas. El tapete muestra los
      cuatro valores de cada una. Las cartas de las bases ya no se mueven.
    - "Las bases vacías se abren en orden: la primera con un 2, la siguiente con un 3, y así hasta el 10. Un 5 no puede
      abrir su base hasta que un 4 haya abierto la anterior."
    - En cualquier momento, la carta de arriba de la pila de descarte puede ir a una base.
    - Cuando se acabe el mazo, voltea la pila de descarte, sin barajar, y pásala una vez más.
  winning: Ganas cuando cada base tiene sus cuatro cartas. No hay puntos. Pierdes si el mazo se ha acabado dos veces y
    no puedes mover la carta de arriba de la pila de descarte.
  examples:
    past_the_king: El as sigue al rey, con cualquier palo.
    in_order: El 2 ya abrió su base, así que el 3 puede abrir la siguiente.
    out_of_order: El 4 debe esperar a que un 3 abra la base anterior.

mazeking:
  description: Mueve las cartas de hueco en hueco hasta ordenar todos los palos
  place: {name: Casilla, plural: Casillas, counted: {one: "{count} casilla", other: "{count} casillas"}}
  any_card: Admite cualquier carta.
  next_row: Sigue en la fila de abajo
  row_above: Viene de la fila de arriba
  grid_about: Las de línea discontinua son los huecos que dejan las cartas en blanco.
  aim: Ordena cada palo en una escalera sin huecos, con las menos jugadas posibles.
  pieces: "{cards} cartas: 11 en blanco y cuatro palos con as ({A}), del 2 al 10, jota ({J}), reina ({Q}) y rey ({K})."
  setup: "Baraja todas, pon una en cada casilla y retira las cartas en blanco. La cuadrícula se lee como una página: el
    final de una fila cuenta como situado a la izquierda del inicio de la siguiente. La última casilla no enlaza con la
    primera."
  moves:
    - "Mueve una carta cualquiera a un hueco; la casilla que deja es un nuevo hueco. Basta con que se cumpla una de estas
      condiciones:"
    - Es del mismo palo que la carta a la izquierda del hueco y vale uno más.
    - Es del mismo palo que la carta a la derecha del hueco y vale uno menos.
    - Es un as y hay un rey cualquiera a la izquierda del hueco, o es un rey y hay un as cualquiera a la derecha.
    - El hueco es la primera o la última casilla de toda la cuadrícula.
    - El hueco tiene otro hueco a su izquierda o a su derecha. Para un juego más difícil, no permitas esta jugada.
  winning: "Ganas cuando las trece cartas de cada palo forman una escalera ascendente y sin huecos. Puede empezar en
    cualquier valor y pasar del rey al as: del 7 a la {K} y luego del {A} al 6, por ejemplo. Puede seguir en la fila de
    abajo, y los palos pueden ir en cualquier orden."
  scoring: Lleva la cuenta de tus jugadas en la hoja de puntos. Ganar vale 100 puntos, menos uno por jugada. Si llegas
    a 100 jugadas
    o no puedes mover, pierdes.
  examples:
    after: Sigue al 6 de su palo.
    before: Va antes del 10 de su palo.
    neither: No encaja con ninguna vecina.
  score:
    row: Partida
    columns: [Jugador, Una raya por jugada, Jugadas, Puntos]
    note: Ganar vale 100 puntos, menos uno por jugada. Si llegas a 0, pierdes.

mendicot:
  description: Iguala el color o el número y quédate sin cartas antes que nadie
  players: "2 a 10 jugadores"
  hands_about: Una por jugador, que la mira en secreto.
  stock_rule: Roba una carta en vez de jugar.
  discards_rule: "Mismo {suit}, número o acción,\no cualquier comodín."
  aim: Gana cada ronda jugando todas tus cartas antes que nadie, y anótate los puntos de las que les queden a los demás.
  pieces: "{cards} cartas. Cada uno de los cuatro {suits} tiene un 0 y dos de cada: del 1 al 9, Salto, Giro y Roba dos.
    Las demás son cuatro Comodines y cuatro Comodines\_+4. El símbolo indica el {suit}."
  setup: "Alguien baraja, reparte y voltea una carta para iniciar el descarte. Empieza quien esté a su izquierda, y se
    juega en sentido horario. Si sale Salto, Giro o Roba dos, cuenta como si la jugara quien repartió; con Giro, empieza
    quien esté a su derecha (si son dos, quien repartió). Si sale un Comodín, quien empieza elige el {suit}. Un
    Comodín\_+4 vuelve al mazo y se voltea otra."
  turn:
    - "Juega una carta del mismo {suit}, número o acción que la de arriba del descarte, o un Comodín o Comodín\_+4."
    - O roba una, aunque pudieras jugar. Si encaja, puedes jugarla en el acto, pero solo esa.
    - Al jugar tu penúltima carta, di «¡Última carta!». Si lo olvidas y alguien lo advierte antes de que el siguiente
      juegue o robe, robas dos.
    - Si se acaba el mazo, forma otro barajando el descarte, salvo la carta de arriba. Si no basta, roba las que haya.
      Si no hay ninguna, juega si puedes o, si no, pasa.
  actions:
    - "**Salto:** el siguiente jugador pierde el turno."
    - "**Roba dos:** el siguiente roba dos cartas y pierde el turno."
    - "**Giro:** cambia el sentido del juego. Con dos jugadores, equivale a un Salto."
    - "**Comodín:** juégalo sobre cualquier carta y elige el {suit} que sigue."
    - "**Comodín\_+4:** como el Comodín, y el siguiente roba cuatro y pierde el turno. Solo es legal si no tienes cartas
      del {suit} en juego, pero puedes ir de farol."
    - "**Desafío:** antes de robar las cuatro, el siguiente puede pedir ver tu mano. Si era un farol, tú robas las
      cuatro y él juega. Si no, él roba seis y pierde el turno. En ambos casos, tu carta y tu {suit} se mantienen."
    - "**No se acumulan:** quien deba robar dos o cuatro no puede pasar el castigo jugando otra carta de esas."
  scoring: "La ronda acaba cuando alguien juega su última carta. Si es un Roba dos o un Comodín\_+4, el siguiente
    jugador roba antes del recuento. Quien gana la ronda se anota los puntos de las demás manos: los números, su valor;
    Salto, Giro y Roba dos,
    20, y cualquier comodín, 50. La ronda siguiente la reparte quien esté a la izquierda de quien repartió."
  winning: Gana el primero que pase de 500 puntos.
  examples:
    suit: Coincide el {suit}.
    number: Coincide el número.
    action: Coincide la acción.
    nothing: No coincide nada.
  score:
    row: Ronda
    last_rows: Total
    note: Los números suman su valor; las acciones, 20, y cualquier comodín, 50. Gana el primero que pase de 500.

globalcafe:
  description: Sienta a clientes de doce países en las mesas de un café
  players: "2 a 4 jugadores"
  credit: Basado en un diseño de Rudi Hoffmann. El tablero, los textos y los dibujos son propios. Este juego no está
    vinculado a él ni a sus editoriales.
  table: {name: Mesa, plural: Mesas, counted: {one: "{count} mesa", other: "{count} mesas"}}
  tables_about: redondas, con el emblema de un país. Cada país tiene dos.
  chair: {name: Silla, plural: Sillas, counted: {one: "{count} silla", other: "{count} sillas"}}
  chairs_about: cuatro por mesa. Una silla entre dos mesas es de ambas.
  bar_stool: {name: Taburete, plural: Taburetes, counted: {one: "{count} taburete", other: "{count} taburetes"}}
  stools_about: la barra se llena de izquierda a derecha, desde la fila de arriba.
  hands_about: Una por jugador, a la vista de todos.
  words:
    cards_counted: {one: "{count} cliente", other: "{count} clientes"}
    part_cards: clientes
    part_mat: tablero
  aim: Suma más puntos que nadie sentando juntos a los clientes, mejor aún si son del mismo país.
  pieces: "El tablero, una hoja de puntos y {cards} clientes: cuatro damas y cuatro caballeros de cada uno de los doce
    países, más dos damas y dos caballeros de las Naciones Unidas, que son comodines."
  setup: Mezcla los clientes boca abajo para formar el mazo y da cinco a cada jugador. Empieza el más joven, y se juega
    en sentido horario.
  turn:
    - "Haz una de estas tres cosas, o pasa si no puedes hacer ninguna. Luego roba del mazo hasta completar tu mano, que
      al principio es de cinco clientes:"
    - "**Sentar:** pon uno o dos clientes de tu mano en sillas libres, y puntúa después de cada uno."
    - "**Barra:** pon un cliente, nunca un comodín, en el siguiente taburete, y suma o resta los puntos que indica."
    - "**Cambiar:** pasa a tu mano un comodín sentado y pon en su lugar un cliente tuyo del mismo sexo, que no sea
      comodín y pueda ocupar esa silla. No da puntos."
  seating:
    - Un cliente debe ser del país de al menos una mesa junto a su silla. Si está entre dos mesas, cuenta en ambas.
    - Si hay dos o más en una mesa, deben ser una dama y un caballero, dos de un sexo y uno del otro, o dos y dos. Esto
      vale para las dos mesas de una silla compartida.
    - Un cliente solo puede quedar sin compañía en una mesa si puntúa en la otra mesa de su silla, si se le une tu
      segundo cliente en ese turno o si es el primero en ocupar una silla.
    - Un comodín conserva su sexo y adopta un país que la silla permita. Gíralo con la cabeza hacia una mesa de ese
      país.
  scoring:
    - Tras sentar a un cliente, puntúa cada mesa junto a su silla. Dos o más clientes dan un punto cada uno; uno solo no
      da nada. Si todos los de la mesa son del mismo país, duplica sus puntos.
    - Cada vez que llenes una mesa con cuatro del mismo país, tu límite de mano baja en uno para el resto de la partida.
  winning:
    - La partida acaba tras un turno que deje la barra llena, todas las sillas ocupadas, cuatro clientes o menos en el
      mazo o la mano de alguien reducida a cero. También acaba si todos pasan seguidos.
    - Resta 5 puntos por cada cliente que te quede en la mano, o 10 si es un comodín. Gana quien tenga más puntos; si
      hay empate, se comparte la victoria.
  examples:
    couple: Una dama y un caballero comparten la mesa de su país.
    two_ladies: Para sentar a dos damas, antes hace falta un caballero.
    alone: Está sola, salvo que se le una tu segundo cliente.
    two_tables: Puede quedar sin compañía en la mesa de Francia, su país, pues puntúa en la de Kenia.
    wrong_nation: Ninguna mesa junto a esta silla es de su país.
    joker: Este comodín cuenta como un caballero de Kenia.
    one_nation: "6 puntos: tres clientes, y el doble por ser del mismo país."
    mixed: "3 puntos: tres clientes de varios países, sin duplicar."
    both_tables: "6 puntos: dos clientes en la mesa de Kenia y dos, que valen doble, en la de Francia."
  score:
    row: Turno
    last_rows: [En mano, Total]
    note: Anota los puntos de cada turno. Al final, resta 5 por cada cliente en la mano, o 10 si es un comodín.
