# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/projects_folder.yaml.
not_a_folder: "{path} no puede ser una carpeta de proyectos, porque hay un archivo en su lugar. Elige otra."
not_found: >-
  No hay ningún proyecto llamado «{name:.130}». Puede que se haya movido o cambiado de nombre fuera de printkit.
deleted: El proyecto «{name}» se ha eliminado. Puedes restaurarlo en la pantalla de inicio.
not_deleted: Ese proyecto ya se ha restaurado o eliminado definitivamente.
name_taken: Ya hay otro proyecto llamado «{name}». Elige otro nombre.
name_empty: El nombre de un proyecto necesita una letra o un número.
name_unreadable: El nombre tiene una codificación desconocida. Cámbialo.
name_not_text: El nombre de {file} no puede ir en un zip. Ponle uno más sencillo.
zip_damaged: «{name}» está dañado o no es un zip. Pide otra copia o vuelve a comprimir la carpeta del proyecto.
zip_without_project: >-
  «{name}» no contiene un proyecto, porque le falta {file}. Para usar sus archivos, descomprímelo y suéltalos aquí.
zip_leads_outside: No se ha importado «{name}», porque su elemento «{entry:.80}» apunta fuera del proyecto.
zip_has_password: «{name}» tiene contraseña. Descomprímelo tú en la carpeta de tus proyectos.
zip_unusual: «{name}» está comprimido de forma poco común. Descomprímelo tú en la carpeta de tus proyectos.
zip_too_large: >-
  «{name}» contiene más de {megabytes:,} MB. Si es de confianza, descomprímelo tú en la carpeta de tus proyectos.
zip_too_many: >-
  «{name}» contiene más de {most:,} archivos. Si es de confianza, descomprímelo tú en la carpeta de tus proyectos.
