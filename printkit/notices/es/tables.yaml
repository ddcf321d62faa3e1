# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/tables.yaml.
no_rows: no hay filas debajo de los encabezados. Pon primero los encabezados y luego una fila por carta.
no_headings: >-
  no se reconoce ningún encabezado, así que cada fila es una carta, con {names:and}. {advice} Si no los tiene,
  `columns={order}` nombra las columnas por orden. Un archivo de juego tiene para ello la clave «columns».
name_headings: Si la tabla tiene encabezados, indica qué significan, como en `columns={pairs}`.
retype_headings: Si la tabla tiene encabezados, cámbialos por front y back.
title: las celdas combinadas sobre la fila {row} se toman por un título y se omiten.
rows_above_headings: los encabezados están en la fila {row}, y lo que hay encima se omite.
repeated_heading: "{count} columnas tienen el encabezado «{name}». Da a cada una el suyo."
no_heading: se omite una columna sin encabezado. Ponle uno.
extra_cells: >-
  la fila tiene más celdas que encabezados ({count}). Pon encabezado a cada columna, y "comillas" a las celdas que
  contengan el separador.
mixed_columns: >-
  «{entry:.60}» debe ser, como los demás, un encabezado con su significado, por ejemplo Inglés=front. Para una tabla
  sin encabezados, da solo nombres, como front,back.
no_such_heading: "`columns` nombra el encabezado «{name:.60}», que no está en la tabla. {suggestion}"
too_many_rows: la tabla supera el límite de {most:,} filas. Borra las que no tengan cartas.
too_many_columns: la celda {cell} queda más allá del límite de {most} columnas. Bórrala.
too_many_cells: la tabla supera el límite de {most:,} celdas con contenido.
too_many_numbers: >-
  la tabla tiene demasiados números a los que dar formato. Copia las cartas en un libro de cálculo nuevo.
too_much_text: las celdas superan en total el límite de {most:,} caracteres.
csv_has_no_sheets: el archivo es texto sin formato, así que no tiene una hoja «{name}». No la indiques.
cell_too_long: una celda supera el límite de {most:,} caracteres, o le faltan las comillas de cierre.
unclosed_quote: una celda que empieza por " debe acabar igual. Dentro de ella, escribe cada " dos veces.
not_text: "{file} no es texto sin formato, o tiene una codificación poco común. Guárdalo en UTF-8 o indica `encoding`."
encoding_taken: >-
  el archivo no está en Unicode y se lee como {name}, lo que da «{example:.40}». Si no es correcto, guárdalo en
  UTF-8 o indica `encoding`.
wrong_encoding: "{file} no es texto sin formato en {name}. Cambia `encoding` o guárdalo en UTF-8."
unknown_encoding: no existe la codificación «{name:.60}» para tablas. {suggestion}
anki_media: >-
  se omiten los sonidos y las imágenes, porque Anki se guarda esos archivos. Para imprimir imágenes, indícalas en
  una columna «picture».
old_format: el archivo tiene contraseña o un formato antiguo. Guárdalo como .xlsx o .csv, sin contraseña.
damaged: el archivo está dañado o no es un libro de cálculo. Guárdalo de nuevo como .xlsx, .ods o .csv.
too_large: descomprimido, el archivo supera el límite de {megabytes} MB. Copia las cartas en un libro de cálculo nuevo.
too_many_nodes: >-
  descomprimido, el archivo supera el límite de {most:,} elementos XML. Copia las cartas en un libro de cálculo
  nuevo.
sheet_count: el archivo tiene {count:,} hojas, y debe tener de {least} a {most}.
several_sheets: >-
  el archivo tiene varias hojas. Elige {names:'or'} con `sheet`, o con la clave «sheet» de un archivo de juego.
sheet_chosen: se usa la hoja «{name}», y no {others:'and'}. Elige otra con `sheet`.
encoding_ignored: "`encoding` no tiene efecto en un libro de cálculo."
error_cell: la celda {cell} muestra el error {error:.20}. Corrige su fórmula.
no_result: >-
  la fórmula de {cell} no tiene resultado guardado. Abre el archivo en un programa de hojas de cálculo, deja que
  recalcule y guárdalo.
unformatted_date: >-
  el archivo no dice cómo escribir esta fecha, así que se imprime como 4 Mar 2026. Para cambiarlo, dale un formato
  de fecha. Si escribiste una fracción como 1/2, da a la celda formato de texto y vuelve a escribirla.
hidden_rows:
  one: la fila {rows:and} está oculta, así que se omite.
  other: las filas {rows:and} están ocultas, así que se omiten.
hidden_columns:
  one: la columna {names:'and'} está oculta, así que se omite.
  other: las columnas {names:'and'} están ocultas, así que se omiten.
