# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/puzzle_text.yaml.
line_too_long: La línea supera el límite de {most:,} caracteres. ¿Es un archivo de pasatiempos?
too_many_lines: No hay ningún pasatiempo en {most:,} líneas. ¿Es un archivo de pasatiempos?
no_such_size: No existe el {kind} de {size}×{size}.
label_twice: El pasatiempo ya tiene «{label}:». Quita una de las dos etiquetas.
unknown_label: "{text} no es aquí una etiqueta de pasatiempo. {suggestion}"
not_one_attempt: "{file} debe contener una sola cuadrícula de {kind}, con un punto en cada casilla sin rellenar."
no_grid: Pon una cuadrícula después de «{label}:» o quita la línea.
misnumbered_row: >-
  {part:@}: esta es la fila {row}, pero lleva el número {number}. ¿Falta una fila, o el palo de una carta?
wrong_width: >-
  La fila {row} (de {first} a {last}) tiene {total:#cell}, pero un {kind} de {size}×{size} tiene {size} por fila.
  Escribe un punto en cada casilla vacía.
uneven_row: >-
  Las casillas de esta fila no se alinean con las demás. Comprueba que no falte ni sobre ninguna, y escribe un punto
  en cada casilla vacía.
too_small: >-
  La cuadrícula tiene {total:#row}, pero un {kind} tiene {sizes:or}, con otras tantas casillas en cada una. Escribe
  un punto en cada casilla vacía.
wrong_height: "{part:@}: hay {total:#row}, pero un {kind} de {size}×{size} tiene {size}."
label_missing: "{problem} ¿Falta una etiqueta como «cards:»?"
not_a_row: "{text} no es una fila de cartas, y pone fin a la parte «{part:@}». {problem}"
larger_deck: "{problem} No todas sus cartas son de la baraja de una cuadrícula menor."
row_may_be_empty: "{problem} Si una fila está vacía, escribe puntos en sus casillas o numera las filas."
row_missing: "{problem} ¿Falta una fila? Escribe un punto en cada casilla vacía."
text_after_row: "{text}, en la fila {row}, no es una carta. Las notas empiezan por #."
skipped_after_row: "{part:@}: se ha omitido {text} tras esta fila."
no_row_clue: "La fila {row} no tiene pista. Pon una al final, como: | {example}"
no_column_clues: Debajo de la cuadrícula hace falta una línea «columns:» con {wanted} pistas.
wrong_clue_count: Debe haber {wanted} pistas de columna, no {found}. Sepáralas con comas.
unwanted_clues: Un {kind} no tiene pistas. Quítalas o corrige el encabezado.
not_of_suit: "{text} no es una carta de {suit:@}. Después de un palo, escribe sus valores, como 2 J."
too_many_cards: Hay demasiadas cartas para un solo pasatiempo. ¿Falta un encabezado?
skipped_cards: >-
  Se ha omitido {text} como si fuera una nota. Si son cartas por colocar, escríbelas después de «cards:», como 10S.
skipped_note: "Se ha omitido {text} como si fuera una nota. Si lo es, empiézala por #."
stray_cards: >-
  Estas cartas no son de ningún pasatiempo. Encima de una cuadrícula, pon una línea que diga solo {kinds:or}; antes
  de otras cartas, pon «cards:», «solution:» o «attempt:».
cards_after_note: >-
  Estas cartas no son de ningún pasatiempo. Van después de {text}, en la línea {line}. Encima de una cuadrícula, pon
  una línea que diga solo {kinds:or}; antes de otras cartas, pon «cards:», «solution:» o «attempt:».
