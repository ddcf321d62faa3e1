# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/writing.yaml.
failed: "No se puede escribir {file}: {reason}. No se ha dañado ningún archivo existente."
denied: >-
  No se puede escribir {file}: {reason}. Si está abierto en otro programa, ciérralo. No se ha dañado ningún archivo
  existente.
read_only_folder: "No se puede escribir en {folder}: la carpeta es de solo lectura. Elige otra con `output`."
bad_output: "No se puede escribir en {output}: indica un archivo normal o una carpeta."
not_a_file: "No se puede escribir {file}: no es un archivo normal. Elige otro nombre con `output`."
is_input: "{file} es uno de los archivos de entrada. Elige otro nombre con `output`."
read_only: "{file} es de solo lectura. Elige otro nombre con `output`."
needs_folder: Esto crea una carpeta, y {output} es un nombre de archivo.
exists: "{file} ya existe. Quítalo o elige otro nombre con `output`."
not_ours: Esto reemplazaría {file}, que no consta como creado por printkit. Quítalo o elige otro nombre con `output`.
stale: "{file} se quedaría, y no correspondería al nuevo {main}. Quítalo o elige otro nombre con `output`."
other_pictures: "{folder} contiene además {total:#picture} de otro origen, como {name}."
busy: Otro printkit está modificando {folder}. Vuelve a intentarlo en un momento.
