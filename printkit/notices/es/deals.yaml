# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/deals.yaml.
level_without_levels: "`level` necesita que se clasifiquen los repartos. Quita `level` o `no_levels`."
not_a_number: "«{given:.60}» no es el número de un reparto. Escríbelos así: 1-20,617."
comma_in_number: «{given}» puede ser un número o varios. Escribe {number} o pon un espacio después de cada coma.
too_many: Se admiten como máximo {most:,} repartos de una vez, no {count:,}.
too_many_to_print: En un documento caben como máximo {most:,} repartos, no {count:,}.
unwinnable:
  one: El reparto {numbers:and} de {title} no se puede ganar, se juegue como se juegue.
  other: Los repartos {numbers:and} de {title} no se pueden ganar, se jueguen como se jueguen.
undecided:
  one: "El reparto {numbers:and} de {title} queda sin decidir: la búsqueda terminó sin encontrar cómo ganar."
  other: "Los repartos {numbers:and} de {title} quedan sin decidir: la búsqueda terminó sin encontrar cómo ganar."
both_verdicts: "{first} {second}"
not_printed: "{problem} Solo se imprimen repartos que se pueden ganar, así que indica otros."
all_ruled_out: Todos estos repartos están excluidos, o están en otro volumen u otra sección. Indica otros.
some_ruled_out:
  one: "Se omite el reparto {numbers:and} de {game}: está excluido, o está en otro volumen u otra sección."
  other: "Se omiten los repartos {numbers:and} de {game}: están excluidos, o están en otro volumen u otra sección."
not_a_deal: un reparto necesita el nombre de su juego en «game» y un entero en «number».
cards_too_small: Las cartas de {title} serían demasiado pequeñas para leerse en un dibujo de {room:@}.
number_without_game: >-
  «number» indica repartos, así que la sección necesita «game». Para pasatiempos ya hechos, usa «library».
key_for_puzzles: «{name}» es para pasatiempos, pero esta sección tiene «game». Sepáralos en dos secciones.
named_and_chosen: «{name}» no influye en los repartos indicados con «number». Quita una de las dos claves.
in_class_pack: un lote para la clase solo admite pasatiempos. Imprime hojas de repartos con «printkit deals».
needs_own_cards: "{title} no se puede jugar con una baraja corriente, así que quien compre el libro tendrá que hacerse las cartas."
handout: "{total:#deal} en {sheets:#sheet} ({paper:@}): {parts:and}."
pages_of_guide: "{total:#page} sobre cómo colocarlos"
pages_of_deals: "{total:#page} de repartos"
pages_of_solutions: "{total:#page} de soluciones"
winnable: "{total:#deal}, cada uno con una solución comprobada según las reglas."
judged: "{total:#deal}, cada uno con su resultado."
seed: "Semilla {seed}: con `seed={seed}` vuelven a salir estos repartos."
larger_page: elegir una página mayor
