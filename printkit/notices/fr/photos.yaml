# Traduit par un modèle de langage. Les explications sont dans ../en/photos.yaml.
name_them: >-
  Donnez aux images le nom d’une carte, d’une famille ou d’une valeur, comme {examples:or}, ou numérotez-les toutes
  dans l’ordre.
no_match: Aucune image de {folder} ne correspond à une carte. {advice}
unused: Aucune carte n’utilise {names:and}, dans {folder}. {advice}
by_name: "Images attribuées d’après leur nom : {uses:and}."
on_cards: "{name} ({count:#card})"
chance_match: >-
  L’image {name} est distribuée dans l’ordre, comme les autres. Pour la mettre sur toutes les cartes de ce nom,
  appelez-la {plural}.
only_on_backs: >-
  L’image {name} est au dos, et ne va donc pas sur les faces. Pour l’avoir des deux côtés, mettez-en une copie dans
  le dossier.
unreadable: printkit ne peut pas lire {names:and}, dans {folder}. Enregistrez ces images en JPEG ou en PNG.
too_many: "{folder} contient {count:#picture} de trop. Tout est omis à partir de {first}."
large_folder: >-
  {folder} et ses sous-dossiers dépassent la limite de {most:,} fichiers. Choisissez un dossier plus petit.
not_on_faces: "{file} ne figure pas sur certaines faces, qui ont leur propre image ou une maquette sans {{picture}}."
not_on_backs: "{file} ne figure au dos d’aucune carte, car chacune a son propre dos ou une maquette sans {{picture}}."
not_in_folder: le dossier ne contient pas d’image « {name:.80} ». {suggestion}
name_it: Nommez-la dans une colonne « picture ».
unused_column: aucune carte n’utilise « {name} ». {suggestion}
no_captions: Les légendes sont omises, car la maquette n’a pas de {{picture_caption}}.
