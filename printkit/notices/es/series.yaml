# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/series.yaml.
volumes_missing:
  one: >-
    El volumen {volume} podría repetir un pasatiempo del volumen {missing:and}, del que {folder} no tiene registro
    con este título o nombre de archivo. Indica su PDF o su archivo de pasatiempos en `exclude`. Si aún no existe,
    créalo primero.
  other: >-
    El volumen {volume} podría repetir un pasatiempo de los volúmenes {missing:and}, de los que {folder} no tiene
    registro con este título o nombre de archivo. Indica el PDF o el archivo de pasatiempos de cada uno en
    `exclude`. Crea primero los que aún no existan.
book_volumes_missing: >-
  {problem} Si aceptas el riesgo de repetir algo de un volumen perdido, pon `first_volume={volume}`.
weeks_missing: >-
  La semana {volume} podría repetir un pasatiempo, pues en {folder} faltan semanas anteriores con este título
  ({missing:and}). Créalas primero,
  o indica sus PDF en `exclude`. Si aceptas el riesgo, pon `first_volume={volume}`.
recorded: >-
  Sus pasatiempos han quedado registrados en {folder}. Conserva esa carpeta para que ningún otro volumen los repita.
made_again: Son los mismos pasatiempos que la última vez que se hizo el volumen {volume}. Para otros nuevos, indica `volume={next}`.
isbn_taken: Este ISBN es el del volumen {volume}, así que se omite. Cada volumen necesita el suyo.
changed: Otro proceso ha cambiado los registros de {folder} mientras se creaba esto. Vuelve a crearlo.
damaged: >-
  Este registro de un volumen está dañado. Sustitúyelo por una copia. O quítalo, e indica el PDF de ese volumen en
  `exclude` al crear el siguiente.
newer_format: Este registro tiene el formato {format}, de un printkit más reciente. Actualiza printkit para leerlo.
too_many: Un volumen o un proyecto conserva sus pasatiempos, así que admite como máximo {most:,}, no {count:,}.
no_next_volume: Solo un libro o unas hojas de pasatiempos tienen volumen siguiente.
section_ruled_out: "`exclude` u otro volumen descarta todos los pasatiempos de esta sección. Indica otros."
part_ruled_out: "`exclude` u otro volumen descarta {count:,} de los {total:,} pasatiempos de esta sección."
excluded_yaml: >-
  {name} describe un libro, pero no contiene sus pasatiempos. En `exclude`, indica el PDF que se creó con él, o el
  archivo NOMBRE{ending} que lo acompaña.
no_list: >-
  {file} no lleva pasatiempos. Si es un libro para un servicio de impresión, están en {list}: pon ese archivo al
  lado o indica el zip en el que venían.
in_excluded: "{problem}"
in_zip: "En {file}: {problem}"
empty_zip: "{file} no contiene pasatiempos. Indica el zip de un libro o de hojas en PDF, texto o JSON."
large_zip: >-
  {file} ocupa más de {megabytes:,} MB descomprimido. Descomprímelo e indica los archivos con los pasatiempos.
bad_zip: "{file} no se puede leer como zip. Descomprímelo e indica los archivos con los pasatiempos."
