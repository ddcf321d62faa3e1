# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/drafts.yaml.
number_needs_file: Un número elige un pasatiempo de un archivo. Indica también el archivo, en `source`.
no_such_kind: "{file} no contiene ese {kind}. No indiques el tipo y se usará lo que contenga."
no_such_size: "{file} no contiene ese pasatiempo de {size}×{size}. Quita `grid` y se usará lo que contenga."
several_puzzles: "{file} contiene {count:,} pasatiempos. Indica cuál, con `number`."
no_clues: Un {kind} no tiene pistas.
impossible: El borrador no tiene solución, así que no se puede completar.
impossible_because: El borrador no tiene solución, así que no se puede completar. {reason}
no_clue_fits: Ninguna pista describe las cartas de {line}. Cambia una carta.
not_completed: No se ha encontrado forma de completar el borrador. Quita o suaviza una pista, o coloca otra carta.
