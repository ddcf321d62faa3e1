# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/lint.yaml.
no_box_to_remove: no hay ningún recuadro «{name}» que quitar. {suggestion}
misspelt_box: «{name}» es un recuadro nuevo, puesto sobre los demás. ¿Querías decir «{close}»?
unplaced_box: >-
  «{name}» es un recuadro nuevo, que cubriría toda la página. ¿Querías decir «{close}»? Si no, dale otro nombre.
orphaned_box: el recuadro «{name}» nunca aparece, porque se ha quitado uno que lo contiene.
misspelt_blank: "{text} no es una variable. ¿Querías decir {{{close}}}? Para imprimir una llave, escribe &#123;."
hidden_word: la palabra «{name}» no tiene efecto, porque printkit da a ese nombre su propio valor.
unused_word: nada usa la palabra «{name}».
unused_shape: ningún recuadro tiene la forma «{name}».
unused_icon: "el icono «{name}» no está en el texto de ningún recuadro, y ninguno tiene «markup: yes»."
unused_length: ningún recuadro tiene la longitud «{name}».
unused_pips: ningún recuadro tiene la disposición de símbolos «{name}».
with_suggestion: "{problem} {suggestion}"
unused_key: "recuadro «{box}»: «{key}» no tiene efecto, porque {reason}"
not_for_cases: un caso no puede cambiarlo. Escríbelo en el propio recuadro.
needs_text: solo vale para un recuadro con texto propio.
needs_something_to_align: solo vale para un recuadro con texto, «stack» o «aspect».
needs_children: solo vale para un recuadro que contenga otros.
needs_stack: solo vale para un recuadro con «stack» o «columns».
needs_columns: solo vale para un recuadro con «columns».
needs_content: solo vale para un recuadro con contenido.
needs_paint: solo vale para un recuadro con «fill» o «stroke».
needs_stroke: solo vale para un recuadro con «stroke».
needs_field: solo vale para un recuadro con «field».
needs_picture: solo vale para un recuadro con «picture».
overruled: "«{other}» tiene prioridad. Escribe «{other}: null» para anularlo."
no_corners: solo la forma «box» tiene esquinas que redondear.
fixed_height: el recuadro tiene una altura fija, con «height».
already_placed: "{others:'and'} ya sitúan el recuadro."
not_a_page_number: un enlace lleva a una página del mismo archivo, así que necesita su número.
unknown_pips: el diseño no tiene «{name}» en «pips». {suggestion}
not_a_sibling: «{name}» no es otro recuadro del mismo contenedor.
unused_theme_colour: nada en estas páginas tiene el color «{name}». {suggestion}
unused_theme_length: nada en estas páginas tiene la longitud «{name}». {suggestion}
text_under_smallest: >-
  «text_size» es menor que «smallest_text», así que la letra mide {points:.3g} pt. Baja también ese valor.
