# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/puzzles.yaml.
row: la fila {number}
column: la columna {letter}
no_such_size: Una cuadrícula de {kind} es de {sizes:or}, no de {size}×{size}.
impossible: El pasatiempo no tiene solución.
impossible_because: El pasatiempo no tiene solución. {reason}
ambiguous: El pasatiempo tiene más de una solución. Pon otra carta en la cuadrícula.
undecided: El pasatiempo está demasiado abierto para decidir. Pon más cartas en la cuadrícula.
wrong_cell_count: Una cuadrícula de {kind} tiene {allowed:or} casillas, no {found}.
no_such_clue: "{kind} no tiene la pista «{clue}»."
wrong_clue_count: Una cuadrícula de {kind} tiene {size} pistas en cada sentido, no {found}.
given_outside_deck: "{card} está en {cell}, pero un {kind} de {size}×{size} solo usa de {low} a {high}."
listed_outside_deck: >-
  {card} está entre las cartas por colocar, pero un {kind} de {size}×{size} solo usa de {low} a {high}.
used_twice: "{card} aparece dos veces, en {first} y {second}."
cards_clash: "{card} en {cell} y {other} en {other_cell} incumplen una regla entre las dos."
given_and_listed: "{card} está a la vez en {cell} y entre las cartas por colocar."
listed_twice: "{card} aparece dos veces entre las cartas por colocar."
too_few_cards:
  one: La cuadrícula tiene 1 casilla vacía, pero solo {cards:#card} por colocar.
  other: La cuadrícula tiene {count:,} casillas vacías, pero solo {cards:#card} por colocar.
wrong_card: "{card} no va en {cell}."
no_kind: "Indica el tipo de pasatiempo: {kinds:or}."
other_kind: El pasatiempo {number} de {file} es un {found}, no un {wanted}. No indiques el tipo y se usarán todos.
beside_source: "`source` ya dice qué pasatiempos usar, así que quita `{name}`."
beside_library: "`library` con números ya dice qué pasatiempos usar, así que quita `{name}`."
fewer_than_listed: Estas cuadrículas y niveles necesitan al menos {least} pasatiempos, uno de cada, no {count}.
all_excluded: "`exclude` u otro volumen descarta todos los pasatiempos pedidos."
some_excluded: "`exclude` u otro volumen descarta {excluded:,} de los {total:,} pasatiempos pedidos."
none_generated: De {grids:,} cuadrículas no ha salido ningún {kind} de nivel {level:@}. Prueba con otra semilla.
keep_repeating: Salen una y otra vez los mismos {kind} de {size}×{size} de nivel {level:@}. Pide menos.
worker_stopped: >-
  Un proceso de trabajo se ha detenido antes de tiempo. Prueba con uno solo. Un script que use varios debe crear sus
  pasatiempos bajo "if __name__ == '__main__':".
