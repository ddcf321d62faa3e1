# Traduit par un modèle de langage. Les explications sont dans ../en/writing.yaml.
failed: "Impossible d’écrire {file} : {reason}. Aucun fichier existant n’a été endommagé."
denied: >-
  Impossible d’écrire {file} : {reason}. S’il est ouvert dans un autre logiciel, fermez-le. Aucun fichier existant
  n’a été endommagé.
read_only_folder: >-
  Impossible d’écrire dans {folder} : le dossier est en lecture seule. Choisissez-en un autre avec `output`.
bad_output: "Impossible d’écrire dans {output} : indiquez un fichier ordinaire ou un dossier."
not_a_file: "Impossible d’écrire {file} : ce n’est pas un fichier ordinaire. Choisissez un autre nom avec `output`."
is_input: "{file} est l’un des fichiers d’entrée. Choisissez un autre nom avec `output`."
read_only: "{file} est en lecture seule. Choisissez un autre nom avec `output`."
needs_folder: Ceci crée un dossier, or {output} est un nom de fichier.
exists: "{file} existe déjà. Retirez-le, ou choisissez un autre nom avec `output`."
not_ours: >-
  Ceci remplacerait {file}, dont rien n’indique qu’il vient de printkit. Retirez-le, ou choisissez un autre nom avec
  `output`.
stale: "{file} resterait, sans correspondre au nouveau {main}. Retirez-le, ou choisissez un autre nom avec `output`."
other_pictures: "{folder} contient aussi {total:#picture} d’une autre origine, comme {name}."
busy: Un autre printkit modifie {folder}. Réessayez dans un instant.
