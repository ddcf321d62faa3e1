# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/puzzle_files.yaml.
not_a_card: >-
  {text} no es una carta. Escribe un valor (A, 2 a 10, J, Q, K) y un palo (S para ♠, H para ♥, D para ♦, C para ♣),
  como 10S.
not_a_card_in_cell: >-
  {text}, en la casilla {cell}, no es una carta. Escribe un valor (A, 2 a 10, J, Q, K) y un palo (S para ♠, H para
  ♥, D para ♦, C para ♣), como 10S.
not_a_cell: "{text} no es una casilla. Las casillas van de A1, arriba a la izquierda, a {last}."
not_a_line: "{text} no es una fila (1 a {last_row}) ni una columna (A a {last_column})."
unknown_clue: "Pista desconocida: {text}. {suggestion}"
cards_typed_alike: Con estas letras para los palos, dos cartas se escribirían igual. Da a cada palo la suya.
no_puzzle: "{file} no contiene ningún pasatiempo. Cada uno empieza con una línea que dice {kinds:or}."
no_such_number: "{file} no tiene el pasatiempo {number}. {held}"
holds_numbers: "Contiene {total:#puzzle} (n.º\_{numbers:and})."
holds_range: Contiene {total:#puzzle}, con números entre {low} y {high}.
in_puzzle: "Pasatiempo {number}: {problem}"
missing_clues: Aún no hay pista para {lines:and}.
wrong_solution: La solución indicada está mal en {cells:and}. Corrígela o quítala.
which_was_attempted: "{file} contiene {total:#puzzle}. Indica con `number` a cuál corresponde el intento."
changed_given: >-
  El intento cambia la carta fija {card} de {cell}. Vuelve a ponerla o comprueba que el intento es de este
  pasatiempo.
doubtful_letters: >-
  Las cartas se han leído con las letras de la hoja, así que {cell} es {card}. Los símbolos ♠ ♥ ♦ ♣ no dejan dudas.
nothing_attached: >-
  {file} no lleva pasatiempos. Usa una hoja creada por printkit; después de rellenarla, guárdala en vez de
  imprimirla como PDF.
damaged_puzzles: Los pasatiempos adjuntos están dañados. {problem}
damaged_letters: El adjunto {name} está dañado. Usa la hoja que creó printkit.
not_json: Esto no es un pasatiempo en JSON ({reason}, columna {column}).
json_too_large: Un valor es demasiado grande o está demasiado anidado para un pasatiempo.
key_twice: La clave {key} aparece dos veces. Quita una.
not_an_object: Un pasatiempo es un objeto con "kind" y "grid".
cards_not_a_list: "\"cards\" debe ser una lista de cartas, como [\"10S\", \"AH\"]."
bad_number: "\"number\" debe ser un número de la biblioteca, no {text}."
misspelt_key: Se ha omitido la clave {key}. ¿Querías decir «{name}»?
key_with_cards: Se han omitido la clave {key} y sus cartas. Las cartas por colocar van en «cards».
rows_not_a_list: "\"{key}\" debe ser una lista de {size} filas en un {kind} de {size}×{size}."
row_not_a_list: La fila {row} de "{key}" debe ser una lista de {size} cartas o valores null.
unwanted_clues_key: Un {kind} no tiene pistas. Quita "{key}" o corrige "kind".
clues_not_a_list: "\"{key}\" debe ser una lista de {size} pistas."
