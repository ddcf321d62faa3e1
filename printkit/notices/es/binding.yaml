# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/binding.yaml.
sheets_without_signatures: "`sheets` es el tamaño de un cuadernillo. Añade `binding=signatures` o no lo indiques."
reversed_without_separate: "`reverse_backs` es para una segunda pasada. Añade `backs=separate` o no lo indiques."
xfa_form: >-
  {file} es un formulario XFA, cuyas páginas solo muestra Adobe Reader. Imprímelo antes como PDF desde ese programa.
too_many_pages: "{pages:,} páginas son demasiadas para {binding:@}. Prueba con `binding=signatures`."
too_many_to_sew: "{pages:,} páginas son demasiadas para {binding:@}. Divide el archivo y cóselo en varios volúmenes."
sheets: "{pages:#page} en {sheets:#sheet} ({paper:@})."
sheets_on_right: "{pages:#page} en {sheets:#sheet} ({paper:@}), con el lomo a la derecha."
signatures: "{pages:#page} en {sheets:#sheet} ({paper:@}), en {signatures:#signature} de hasta {most:#sheet}."
signatures_on_right: >-
  {pages:#page} en {sheets:#sheet} ({paper:@}), en {signatures:#signature} de hasta {most:#sheet}, con el lomo a la
  derecha.
print_duplex: "{actual_size}, a doble cara, volteando por el borde {flip:@}."
print_separate_backs: >-
  {actual_size} el primer archivo. Luego voltea las hojas por el borde {flip:@} e imprime los reversos, empezando
  por la primera (`reverse_backs` invierte el orden). Prueba antes con una hoja.
print_reversed_backs: >-
  {actual_size} el primer archivo. Luego voltea las hojas por el borde {flip:@} e imprime los reversos, empezando
  por la última. Prueba antes con una hoja.
instructions: "{text:@}"
trim: Recorta el papel sobrante por las marcas de las esquinas.
