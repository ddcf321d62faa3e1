# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/app.yaml.
books.fill_in: Rellénalo con un lector de PDF, guárdalo y suéltalo en la pantalla «Resolver» para comprobarlo.
options.not_flag: Debe estar activado o desactivado.
printing.actual_size: "Imprime al 100\_% («tamaño real», sin ajustar a la página)"
printing.damaged_settings: El archivo {file} está dañado. Bórralo y vuelve a calibrar la impresora.
series.volumes_missing: >-
  El volumen {volume} podría repetir un pasatiempo, pues a este proyecto le faltan volúmenes anteriores
  ({missing:and}). Créalos primero, o indica sus PDF en `exclude`.
series.weeks_missing: >-
  La semana {volume} podría repetir un pasatiempo, pues faltan semanas anteriores ({missing:and}). Créalas primero,
  o indica sus PDF en `exclude`. Si aceptas el riesgo, pon `first_volume={volume}`.
sheets.fillable: >-
  O rellena el archivo con un lector de PDF, guárdalo y suéltalo en la pantalla «Resolver» para comprobarlo.
sheets.hints_need_pages: >-
  `hints` necesita páginas, y el formato {format} no las tiene. Para obtener ayudas, abre el archivo guardado en la
  pantalla «Resolver».
decks.no_picture: No se encuentra la imagen {file}. Suelta aquí la imagen o su carpeta, o revisa el nombre.
tables.encoding_taken: >-
  el archivo no está en Unicode y se lee como {name}, lo que da «{example:.40}». Si no es correcto, elige su idioma
  en `encoding`, dentro de «Más opciones».
tables.not_text: >-
  {file} no es texto sin formato, o tiene una codificación poco común. Guárdalo en UTF-8 o elige su idioma en
  `encoding`, dentro de «Más opciones».
books.too_short: >-
  Este libro tiene {pages} páginas, y {binding:@} necesita al menos {least}. Añade {more:#page} de pasatiempos o
  elige otra encuadernación.
books.with_advice: "{problem} O elige otra encuadernación."
books.text_and_file: "Indica `key=text` o `key=file`, pero no ambos."
books.pages_without_pdf: "`key=pages` es para un PDF. Añade uno o deja el campo vacío."
books.puzzles_and_own_pages: "`key={name}` es para pasatiempos, pero esta sección tiene páginas tuyas."
books.no_own_text: "Estas páginas están vacías. Escribe un texto o añade un archivo que lo tenga."
books.no_symbol_left: "Solo {most} grupos reciben un símbolo automáticamente. Elige uno para este grupo."
deals.number_without_game: "`key=number` indica repartos, así que elige también un solitario."
deals.key_for_puzzles: "`key={name}` es para pasatiempos, pero esta sección tiene repartos."
deals.named_and_chosen: "`key={name}` no influye en los repartos indicados por número. Vacía uno de los dos campos."
books.unused_key: "`key={key}` no tiene efecto en {binding:@}."
spec.invalid: El valor de `key={key}` no es válido.
spec.missing_key: falta el dato `key={key}`.
spec.wrong_shape: En `key={key}` se espera {expected}.
spec.wrong_value: En `key={key}` pone «{value:.60}», pero se espera {expected}.
