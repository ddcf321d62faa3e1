# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/records.yaml.
damaged: >-
  El progreso guardado en {file} está dañado o es de un printkit más reciente, así que se deja como está. Para
  empezar de cero, mueve ese archivo a otro sitio.
unreadable: "No se puede leer el progreso guardado en {file}: {reason}."
bad_key: «{key:.80}» no puede ser la clave de un progreso guardado.
bad_content: printkit no puede guardar el progreso con esta forma.
