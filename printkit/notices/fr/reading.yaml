# Traduit par un modèle de langage. Les explications sont dans ../en/reading.yaml.
missing: Le fichier {file} n’existe pas. Vérifiez le nom et le dossier.
not_added: Il manque le fichier {file}. Ajoutez-le, ou vérifiez le nom.
too_large: "{file} dépasse la limite de {megabytes} Mo pour un tel fichier."
unreadable: "Impossible de lire {file} : {reason}."
unreadable_folder: "Impossible de lire le dossier {file} : {reason}."
bad_name: "{name} ne peut pas être un nom de fichier."
not_text: "{file} n’est pas un fichier de texte brut. Enregistrez-le en texte brut, en UTF-8."
alike: « {name:.80} » peut désigner {files:or}. Gardez un seul fichier, et renommez ou retirez les autres.
outside_folder: >-
  {file} est hors du projet, qui ne lit que ses propres fichiers. Copiez-le dans le dossier du projet, et indiquez
  la copie.
