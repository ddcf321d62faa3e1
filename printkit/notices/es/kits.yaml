# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/kits.yaml.
needs_own_cards: El reparto de {title} necesita sus propias cartas, así que su kit no admite `{name}`. Una baraja, sí.
lacks_part: El kit de {title} no tiene la parte «{part:@}». Consta de {parts:@and}.
needs_play: >-
  El kit de {title} no tiene la parte «{part:@}», que requiere un solitario con sus reglas en «play». Consta de
  {parts:@and}.
nothing_to_print: No se puede crear nada de lo elegido en `parts`.
part_left_out: El kit no tiene la parte «{part:@}». {reason}
no_rules_card: >-
  El kit no tiene carta de reglas, porque su texto no cabe en cartas de {size:@}. Para tenerla, elige un formato
  mayor en `size`.
no_starter_deals: >-
  El kit no tiene repartos para empezar, porque el jugador simulado no ganó ninguno de los {tried} primeros de
  {title}. Prueba printkit deals, que busca durante más tiempo.
example_is_illegal: el ejemplo se muestra como permitido, pero «play» lo prohíbe. {reason}
example_is_legal: >-
  el ejemplo se muestra como prohibido, pero «play» lo permite. Si trata de otra pila, indícala con «place».
sign_is_wrong: el signo «{sign}» muestra algo que el «play» del lugar no permite.
sequence_is_illegal: el «play» del lugar no permite estas cartas en este orden. {reason}
inherited_picture: >-
  esto contradice el dibujo que el juego hereda como «{path}». Escribe ahí uno propio, y comprueba que el «text» de
  las reglas también concuerde.
paper_too_small: La parte «{part:@}» no se puede repartir en papel de {paper:@}. Elige un formato mayor en `paper`.
no_drawing: no existe «{name}» para «{key}». {suggestion}
unused_word: nada usa la palabra «{name}». {suggestion}
several_heres: solo un lugar de «to» puede ser «{word}».
no_place_with_suit: ninguno de los lugares «{place}» tiene el palo «{suit}».
