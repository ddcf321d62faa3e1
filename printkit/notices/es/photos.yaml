# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/photos.yaml.
name_them: >-
  Da a las imágenes el nombre de una carta, un palo o un valor, como {examples:or}, o numéralas todas por orden.
no_match: Ninguna imagen de {folder} corresponde a una carta. {advice}
unused: Ninguna carta usa {names:and}, de {folder}. {advice}
by_name: "Imágenes asignadas por su nombre: {uses:and}."
on_cards: "{name} ({count:#card})"
chance_match: >-
  La imagen {name} se reparte por orden, como las demás. Para ponerla en todas las cartas de ese nombre, llámala
  {plural}.
only_on_backs: >-
  La imagen {name} va en los dorsos, así que no se pone en las caras. Para tenerla en ambos, pon una copia en la
  carpeta.
unreadable: printkit no puede leer {names:and}, de {folder}. Guarda esas imágenes como JPEG o PNG.
too_many: "{folder} tiene {count:#picture} de más. Se omite todo a partir de {first}."
large_folder: "{folder} y sus subcarpetas superan el límite de {most:,} archivos. Elige una carpeta más pequeña."
not_on_faces: "{file} no aparece en algunas caras, que tienen su propia imagen o un diseño sin {{picture}}."
not_on_backs: "{file} no aparece en ningún dorso, porque cada carta tiene el suyo o un diseño sin {{picture}}."
not_in_folder: la carpeta no tiene ninguna imagen «{name:.80}». {suggestion}
name_it: Indícala en una columna «picture».
unused_column: ninguna carta usa «{name}». {suggestion}
no_captions: Se omiten los pies de foto, porque el diseño no tiene {{picture_caption}}.
