# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/games.yaml.
is_starter: "El juego {name} es una plantilla inicial. Cópiala para editarla con: printkit templates {name}"
is_puzzle: "El juego {name} es un pasatiempo. Imprímelo con: printkit puzzles {kind}"
long_range: El intervalo «{range}» tiene {count:,} números, y el límite es de {most:,} cartas.
not_a_range: «{text:.60}» no es un intervalo. Escribe algo como 1-20, «0-100 by 5» o A-Z.
no_ranks: "{title} no tiene valores que cambiar. Para imprimir solo algunas cartas, usa `only`."
no_jokers: "{title} no admite `jokers`. Los juegos con la baraja francesa, sí."
no_cards: falta la clave «ranks». Un conjunto de cartas necesita esa clave, «file» o «rows».
card_count: un juego debe tener de 1 a {most:,} cartas.
repeated_suit: cada palo necesita un nombre y un símbolo propios.
some_pairs: indica «pair» en todos los palos o en ninguno.
no_shape: no hay ninguna forma «{name}». {suggestion}
no_other_form: una de las formas de plural debe llamarse «other».
not_a_table: "«{text:.60}» no es una tabla. Indica un archivo .csv, .tsv, .txt, .xlsx u .ods, o escribe {{ranks: ...}}."
key_without_file: «{name}» dice cómo leer un archivo, pero falta «file».
not_a_row: "cada carta consta de líneas «columna: valor», o solo de su cara."
cell_not_text: «{key}» debe ser texto. Si empieza por un corchete o una llave, ponlo entre comillas rectas.
no_suit: el juego no tiene el palo «{name:.60}». {suggestion}
wrong_copies: «{text:.60}» debe ser un número entero de 0 a {most:,}.
column_on_back: >-
  la columna «{name:.60}» es lo único que acompaña a los nombres de las cartas, así que se imprime en los dorsos.
  Para omitirla, llámala skip en `columns`.
total_row: esta fila suma las copias, así que no se imprime como carta.
too_many_places: la mesa supera el límite de {most:,} lugares.
letter_not_unique: exactamente un elemento de «places» debe tener la letra «{letter}».
letter_not_drawn: en la mesa falta la letra «{letter}». Dibújala allí.
values_for_places: el número de valores de «{name}» ({given}) no coincide con el de esos lugares en la mesa ({places}).
not_among: el juego no tiene «{name}» en «{list}». {suggestion}
several_rests: solo un lugar de la mesa puede recibir el resto de las cartas.
wrong_deal: el reparto usa {dealt} cartas, pero la baraja tiene {cards}. Haz que coincidan.
