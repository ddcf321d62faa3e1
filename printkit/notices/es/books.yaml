# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/books.yaml.
not_isbn: "«{text}» no es un ISBN: debe tener 13 o 10 cifras y acabar en su dígito de control."
isbn_prefix: "«{text}» no puede ser un ISBN: los de 13 cifras empiezan por 978 o 979."
wrong_per_page: En `per_page` pone «{text:.60}», pero debe ser {choices:or}.
no_cover_picture: indica también la imagen, en `cover_picture`.
empty_cover: >-
  una cubierta sin texto necesita una imagen: pon `cover_picture_fills` en front (portada) o wrap (toda la
  cubierta).
no_language_file: no existe el archivo de idioma {file}.
no_spine_figure: falta el grosor del papel «{stock}».
wrong_layout: >-
  El diseño {layout} es para «{part}». El de un libro extiende book, y la clave `puzzle_layouts` indica los de sus
  pasatiempos.
wrong_hints: En `hints` pone «{name:.60}», pero debe ser yes, no o una selección entre {levels:and}.
no_hinted_puzzles: El libro no tiene pasatiempos de nivel {levels:@or}, así que no lleva ayudas.
not_values: "`{key}` debe ser un valor o una lista de valores."
no_puzzles: un libro necesita al menos una sección de pasatiempos o de repartos.
text_and_file: indica «text» o «file», pero no ambos.
wrong_own_file: "{name} debe ser un PDF o un archivo de texto, acabado en {endings:or}. Expórtalo como PDF."
pages_without_pdf: «pages» elige páginas de un PDF. Indica cuál con «file».
puzzles_and_own_pages: >-
  «{name}» es para pasatiempos, pero esta sección tiene «text» o «file». Sepáralos en dos secciones.
no_own_text: estas páginas propias están vacías. Dales un «text», o un «file» que tenga texto.
no_such_pages: "«{text:.60}» no indica páginas de {file}, que tiene {total:#page}. Escríbelas así: 1-2,5."
own_pages_limit: Un libro admite como máximo {most:,} páginas de un mismo PDF, no {count:,}.
class_not_loose: >-
  `days` crea hojas sueltas para una clase, y no sirve para {binding:@}. Usa `binding=loose` o `binding=screen`.
days_limit: "`days` debe indicar de {least} a {most} días, no {count:,}."
wrong_copies: En `copies` pone «{text:.60}», pero solo valen números enteros de 1 a {most}.
copies_for_groups: >-
  En `copies` hay {given} números. Da uno para todos los grupos o uno para cada uno: esta clase tiene {groups}.
uneven_days: >-
  este grupo tiene {total:#puzzle}, y el reparto entre {days} días no es exacto. Indica los mismos para cada día.
symbol_twice: dos grupos tienen el símbolo {symbol}. Da a cada uno el suyo.
no_symbol_left: solo {most} grupos reciben un símbolo automáticamente. Dale uno a este con «symbol».
unused_key: «{key}» no tiene efecto en {binding:@}.
not_fillable: Solo se puede rellenar un libro para la pantalla, así que no hay campos para {binding:@}.
backs_not_at_home: "`backs` es para libros impresos en casa a doble cara, no para {binding:@}."
page_reduced: >-
  Con esta encuadernación, las páginas de {wanted:@} no caben en el papel ({paper:@}), así que miden {size:@}.
margins_too_wide: Una página de {size:@} es demasiado pequeña para sus márgenes. Usa una página mayor o un margen menor.
lessons_left_out: Se omiten algunas lecciones, porque sus dibujos no caben en páginas de {size:@}.
too_long: >-
  Este libro tiene {pages:,} páginas, y {binding:@} admite como máximo {most:,}. Usa menos pasatiempos o aumenta
  `per_page`. También ahorras páginas si reduces `hints`, `lessons` o `openers`.
too_many_puzzles: >-
  Este libro pasa de {pages:,} páginas, y {binding:@} admite como máximo {most:,}. Usa menos pasatiempos o aumenta
  `per_page`.
with_advice: "{problem} {advice:@}"
too_short: >-
  Este libro tiene {pages} páginas, y {binding:@} necesita al menos {least}. Añade {more:#page} de pasatiempos o
  escribe «binding: booklet».
no_kind: >-
  una sección necesita `kind` ({kinds:or}), un juego que repartir en `game` o un archivo de pasatiempos en `source`.
in_puzzle_file: "{problem}"
repeated_puzzle: el pasatiempo {number} ya está en la sección {section}. Quita uno de los dos.
puzzles: "{total:#puzzle}"
deals: "{total:#deal}"
summary: "{held:and} en un libro de formato {page:@}, con la semilla {seed}."
class_summary: Un lote para la clase de {days} × {groups} (días × grupos), con la semilla {seed}.
teachers_pages:
  one: La página {first} tiene las soluciones y dice qué grupo es cada uno. No la repartas.
  other: Las páginas {first} a {last} tienen las soluciones y dicen qué grupo es cada uno. No las repartas.
parts: "Páginas: {parts:commas}."
part_covers: cubierta {total:,}
part_title: título {total:,}
part_contents: índice {total:,}
part_own: texto y propias {total:,}
part_lessons: lecciones {total:,}
part_openers: portadillas {total:,}
part_puzzles: pasatiempos {total:,}
part_deals: repartos {total:,}
part_hints: ayudas {total:,}
part_solutions: soluciones {total:,}
part_notes: notas {total:,}
part_blank: en blanco {total:,}
on_screen: "{pages:,} páginas. {instructions:@}"
fill_in: Rellénalo con un lector de PDF, guárdalo y compruébalo con «printkit check».
