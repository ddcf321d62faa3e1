# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/library.yaml.
none_for_kind: "{kind} no tiene biblioteca. Quita `library` para que se generen."
other_size: Todas las cuadrículas de la biblioteca son de {size}×{size}. Quita `library` para que se generen.
too_few: La biblioteca tiene {found:#puzzle} de nivel {level:@}, no {wanted:,}. Pide menos o haz que se generen.
too_few_left: >-
  La biblioteca ya solo tiene {found:#puzzle} de nivel {level:@}, no {wanted:,}. Pide menos o haz que se generen.
no_such_number: La biblioteca no tiene el pasatiempo {number}. Sus números van del 1 al {last}.
comma_in_number: La coma separa números de la biblioteca, así que escribe {number} en vez de {given}.
not_a_number: >-
  «{given:.40}» no es un número de la biblioteca ni un intervalo. Indica números e intervalos, como 1-50,73, o
  «any».
backwards: El intervalo {given} va al revés. Pon primero el número menor, y no uses comas dentro de un número.
no_numbers: No has indicado ningún número de la biblioteca. Indica números e intervalos, como 1-50,73, o «any».
damaged: La biblioteca de {kind} falta o está dañada. Vuelve a instalar printkit.
