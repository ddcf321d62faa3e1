# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/sheets.yaml.
handout: "{total:#puzzle} en {sheets:#sheet} ({paper:@}): {parts:and}."
pages_of_lessons: "{total:#page} de lecciones"
pages_of_puzzles: "{total:#page} de pasatiempos"
pages_of_hints: "{total:#page} de ayudas"
pages_of_solutions: "{total:#page} de soluciones"
solutions: "{total:#solution} en {sheets:#sheet} ({paper:@})."
walkthroughs: "{total:#walkthrough} en {sheets:#sheet} ({paper:@})."
single_sided: "{actual_size}, a una cara."
fillable: O rellena el archivo con un lector de PDF, guárdalo y compruébalo con «printkit check».
bare: "{total:#puzzle}, cada uno recortado en su propio archivo, sin las reglas."
bare_with_solutions: "{total:#puzzle} y {total:#solution}, cada uno recortado en su propio archivo, sin las reglas."
html_with_hints: >-
  {total:#puzzle} para resolver en cualquier navegador, sin conexión. La página da ayudas, así que contiene las
  soluciones.
html: "{total:#puzzle} para resolver en cualquier navegador, sin conexión. La página no contiene las soluciones."
text: "{total:#puzzle} con solución única demostrada."
seed: "Semilla {seed}: con `seed={seed}` vuelven a salir estos pasatiempos."
pack_too_short: >-
  La baraja «{pack}» no tiene jotas, reinas ni reyes, y un {kind} de {size}×{size} los necesita. Sirve para Cardoku
  con `grid=4`, 5 o 6.
pieces_need_a_page: Las piezas recortables necesitan una página por pasatiempo. Quita `per_page` o `pieces`.
layout_without_pieces: >-
  Este diseño no tiene un recuadro llamado piece, así que no puede imprimir `pieces`. Haz que extienda el diseño
  integrado de su pasatiempo.
fillable_needs_pdf: Solo se puede rellenar un PDF. Quita `fillable` o el formato {format}.
hints_need_pages: >-
  `hints` necesita páginas, y el formato {format} no las tiene. Prueba «printkit hint» con el archivo guardado.
lesson_needs_pages: "`lesson` necesita páginas, y el formato {format} no las tiene. Crea un PDF o quita la lección."
bare_alone: "`bare` da solo pasatiempos y soluciones. Quita `hints` y `lesson`."
per_page: En una página caben {choices:or} pasatiempos, no {given}.
layout_for_other_part: El diseño {layout} es para «{part}». Usa uno que extienda {kind}.
layout_for_other_kind: El diseño {layout} es para {other}. Usa uno que extienda {kind}.
layout_not_for_lessons: El diseño {layout} no es para estas páginas. Usa uno que extienda lesson.
too_large_for_paper:
  one: Un {kind} de {size}×{size} no cabe en {paper:@}.
  other: "{count} {kind} de {size}×{size} no caben en {paper:@}."
too_large_for_paper_with_options:
  one: Un {kind} de {size}×{size} no cabe en {paper:@} con lo elegido en {options:and}.
  other: "{count} {kind} de {size}×{size} no caben en {paper:@} con lo elegido en {options:and}."
too_large_for_book:
  one: Un {kind} de {size}×{size} no cabe en el área de texto de este libro ({area:@}).
  other: "{count} {kind} de {size}×{size} no caben en el área de texto de este libro ({area:@})."
too_large_for_book_with_options:
  one: Un {kind} de {size}×{size} no cabe en el área de texto de este libro ({area:@}) con lo elegido en {options:and}.
  other: >-
    {count} {kind} de {size}×{size} no caben en el área de texto de este libro ({area:@}) con lo elegido en
    {options:and}.
crowded_large_print: La letra grande queda apretada con varios {kind} en una página de este tamaño. Con `per_page=1` se lee mejor.
try_fewer:
  one: poner uno por página
  other: poner {count} por página
try_larger_page: usar una página mayor
try_paper: usar `paper={paper}` (el menor que sirve)
