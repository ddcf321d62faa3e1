# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/reading.yaml.
missing: No existe el archivo {file}. Revisa el nombre y la carpeta.
not_added: Falta el archivo {file}. Añádelo o revisa el nombre.
too_large: "{file} supera el límite de {megabytes} MB para un archivo de ese tipo."
unreadable: "No se puede leer {file}: {reason}."
unreadable_folder: "No se puede leer la carpeta {file}: {reason}."
bad_name: "{name} no puede ser el nombre de un archivo."
not_text: "{file} no es un archivo de texto sin formato. Guárdalo como tal, en UTF-8."
alike: «{name:.80}» puede referirse a {files:or}. Deja un solo archivo, y quita los demás o cámbiales el nombre.
outside_folder: >-
  {file} está fuera del proyecto, que solo lee sus propios archivos. Cópialo en la carpeta del proyecto e indica la
  copia.
