# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/decks.yaml.
no_such_card: En esta baraja no hay carta, palo ni valor que se llame «{name:.80}». {suggestion}
ambiguous_card: «{name}» puede ser {cards:or}. Indica cuál.
several_cards: «{name}» abarca varias cartas. Indica una, como «{example}».
no_suits_to_colour: "{title} no tiene palos a los que aplicar `colours`. Usa una columna «colour», o `theme`."
coloured_by_theme: "{title} toma sus colores solo del tema. Usa `theme` en vez de `colours`."
colours_for_pairs: "{title} tiene {suits:#suit} y admite {counts:or} colores, no {given}."
too_many_colours: "{title} tiene {suits:#suit} y admite como mucho otros tantos colores: {suits}, no {given}."
pale_colour: El color «{name}» es demasiado claro para leerse en papel. Elige uno más oscuro.
inks: Los {count} palos son {suits:and}.
solid: "{suit:@} ({ink:@}, con relleno)"
outlined: "{suit:@} ({ink:@}, solo contorno)"
no_such_part: El diseño {name} es para «{part}», que no es parte de una baraja ni de un kit. {suggestion}
same_part: Los diseños {first} y {second} son ambos para «{part}». Quita uno.
second_face_and_back_image: >-
  La segunda cara, {name}, va en el dorso y no deja sitio para `back_image`. Quita una de las dos cosas.
unused_layout: El diseño {name} no tiene efecto, porque no se imprime «{part}».
no_title_on_backs: >-
  `title_on_backs` no tiene efecto, porque el diseño del dorso no tiene recuadro para el indicador «titled».
reserved_look: el aspecto «{name}» no tiene efecto, porque los diseños reciben otra cosa con ese nombre. {suggestion}
unused_look: el aspecto «{name}» no tiene efecto, porque ningún diseño lo consulta. {suggestion}
not_filled: nada rellena {blank}. {suggestion}
unfilled: "{blank} se imprime tal cual. {suggestion}"
no_blanks: «{key}» no admite variables.
too_big_to_count:
  one: >-
    {ranks:and} es demasiado grande para esta cara, que cuenta enteros de 0 a {most}. Se imprime el número en vez de
    las fichas.
  other: >-
    {ranks:and} son demasiado grandes para esta cara, que cuenta enteros de 0 a {most}. Se imprime el número en vez
    de las fichas.
uncountable:
  one: >-
    {ranks:and} no se puede contar en esta cara, que cuenta enteros de 0 a {most}. Se imprime el número en vez de
    las fichas.
  other: >-
    {ranks:and} no se pueden contar en esta cara, que cuenta enteros de 0 a {most}. Se imprime el número en vez de
    las fichas.
no_column: no hay ninguna columna «{name}». {suggestion}
no_table: Estas cartas no vienen de una tabla.
no_such_value: ninguna carta tiene «{value}» en «{column}». {suggestion}
no_picture: No se encuentra la imagen {file}. Revisa su nombre y su carpeta.
back_as_text:
  one: >-
    no hay ninguna imagen {names:'or'}, así que se imprime como texto. Si querías una imagen, revisa su nombre y su
    carpeta.
  other: >-
    no hay ninguna imagen {names:'or'}, así que esos dorsos se imprimen como texto. Si querías imágenes, revisa sus
    nombres y su carpeta.
long_cell: "{problem} Acorta el texto o elige un formato mayor en `size`."
in_layout: "{problem}"
unused_columns:
  one: ningún diseño muestra la columna {names:'and'}. {advice} Un diseño propio puede mostrarla con {{card.{example}}}.
  other: >-
    ningún diseño muestra las columnas {names:'and'}. {advice} Un diseño propio puede mostrar la primera con
    {{card.{example}}}.
name_column: Para imprimir una columna, indica qué significa, como en `columns={columns}`.
head_column: Las columnas que se imprimen son {printed:and}.
card_too_large: >-
  Una carta de {size:@} no cabe en el área imprimible del papel ({paper:@}). Elige un formato menor en `size` o uno
  mayor en `paper`.
folded_card_too_large: >-
  Una carta de {size:@} y su dorso no caben en el área imprimible del papel ({paper:@}). Elige un formato menor en
  `size` o uno mayor en `paper`.
reverse_needs_separate: "`reverse_backs` ordena el archivo de dorsos, así que necesita `backs=separate`."
back_image_needs_backs: Con `backs=none` no hay dónde poner `back_image`. Quita una de las dos cosas.
answers_need_backs: >-
  Estas cartas tienen texto en el dorso, que faltaría con `backs=none`.
  Elige `backs=fold`, o `backs=separate` para tener las caras en su propio archivo.
answers_need_pictures: Estas cartas tienen texto en el dorso, que faltaría con `backs=none`.
nothing_to_split: Todas estas partes van en el mismo material, así que `split` crea un solo archivo.
summary: "{title:@}: {parts:and}, en {sheets:#sheet} ({paper:@})."
cards_of_size: "{cards:#card} de {size:@}"
part_on_pages: "{part:@} ({pages})"
page_span:
  one: página {first}
  other: páginas {first}-{last}
scaled: "Las páginas compensan tu escala guardada: {scale}."
backs_moved: "Los dorsos llevan tu desplazamiento guardado: {offset}."
fewer_to_a_sheet: Cada hoja lleva {cards:#card} en vez de {most}, para dejar sitio para {causes:and}.
cause_bleed: el sangrado
cause_gap: la separación
cause_offset: el desplazamiento guardado
cause_scale: la escala guardada
print_one_side_any: "{actual_size}, a una cara."
print_one_side_paper: "{actual_size} el primer archivo en papel, a una cara."
print_one_side_card: "{actual_size} el segundo archivo en cartulina, a una cara."
print_both_sides_any: "{actual_size}, a doble cara, volteando por el borde {flip:@}."
print_both_sides_card: "{actual_size} el segundo archivo en cartulina, a doble cara, volteando por el borde {flip:@}."
print_then: "{printing} {then}"
then_backs: Luego voltea lo impreso ({pages}) por el borde {flip:@}, vuelve a cargarlo e imprime los dorsos.
then_reversed_backs: >-
  Luego voltea lo impreso ({pages}) por el borde {flip:@}, vuelve a cargarlo e imprime los dorsos, que van de la
  última hoja a la primera.
then_fold: Dobla cada hoja de cartas por la línea discontinua, con lo impreso hacia fuera; pégala y luego recorta.
the_sheets: todas las hojas
backs_ignored: "`backs={backs}` no tiene efecto con lo elegido en `export`, así que se ha ignorado."
poker_bleed: El sangrado es el de una carta de póquer en {service}. Consulta su plantilla para cartas de {size:@}.
exported_singles: >-
  {title}: {cards:#card} de {size:@}, como {faces:#face} y {backs:#back} de {width} × {height} píxeles a {dpi} ppp,
  {bleed}.
bleed: con {mm:.3g} mm de sangrado
no_bleed: sin sangrado
counts: "{name} indica el dorso y el número de copias de cada cara."
counts_for_service: >-
  {name} indica el dorso y el número de copias de cada cara. Revisa las cartas en la vista previa de {service} antes
  de hacer el pedido.
exported_sheets: "{title}: {cards:#card} en {sheets:#sheet}."
how_to_import: "En {service}, elige Objects, Components, Custom, Deck e introduce para cada hoja:"
form_one_back: >-
  Face: {face}, Unique Backs: no, Back: {back}, Width: {columns}, Height: {rows}, Number: {cards}, Sideways: no,
  Back is Hidden: no
form_unique_backs: >-
  Face: {face}, Unique Backs: yes, Back: {back}, Width: {columns}, Height: {rows}, Number: {cards}, Sideways: no,
  Back is Hidden: no
more_forms: El resto está en {name}.
print_calibration: "{actual_size}, en las dos caras de una hoja, volteando por el borde {flip:@}."
read_calibration: Lee la hoja al trasluz y vuelve a calibrar con `flip={flip}` `across=A` `down=D`.
ignores_offset: La hoja no aplica tu desplazamiento guardado ({offset}).
ignores_scale: La hoja no aplica tu escala guardada ({scale}).
