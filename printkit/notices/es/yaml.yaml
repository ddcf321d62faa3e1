# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/yaml.yaml.
not_a_mapping: "se espera una serie de líneas «clave: valor»."
syntax: >-
  esto no es YAML válido. Revisa la sangría y pon entre "comillas" el texto que lleve dos puntos,
  corchetes o llaves.
control_character: hay un carácter de control que estorba. Vuelve a escribir la línea.
tab: aquí no se admite un tabulador. Usa espacios.
taken_for_comment: YAML toma {text} por un comentario. Pon todo el valor entre comillas, como en "{text}".
no_anchor: "*{name} no nombra ningún &ancla. Pon entre comillas rectas el texto que empiece por *."
tag: No se admiten etiquetas de YAML. Pon entre comillas rectas el texto que empiece por «!».
key_not_text: una clave debe ser una palabra simple.
duplicate_key: la clave «{name}» ya está en la línea {first}. Deja solo una.
too_many_values: se supera el límite de {most:,} valores, contando los alias.
too_much_text: lo que repiten los alias supera el límite de {most:,} caracteres.
too_deep: el anidamiento supera el límite de {most} niveles.
