# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/options.yaml.
no_effect: "`{name}` no tiene efecto con las demás opciones, así que se ha ignorado."
empty_list: Está vacío. Indica uno o varios nombres, separados por comas.
limits: Debe estar entre {least:,} y {most:,}, no ser {given}.
length_limits: Debe medir de {least:g} mm a {most:g} mm, no {given}.
not_flag: Debe ser True o False.
not_integer: Debe ser un número entero, no «{given:.80}».
not_text: Debe ser texto, no {given:.80}.
not_function: Debe ser una función.
wrong_ending: El nombre {output} no corresponde al formato {format}. Termínalo en .{format}.
