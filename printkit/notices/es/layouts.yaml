# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/layouts.yaml.
in_box: "recuadro «{box}»: {problem}"
in_word: "en la palabra «{word}»: {problem}"
unknown_box: no hay ningún recuadro «{name}». {suggestion}
box_in_itself: el recuadro «{name}» está dentro de sí mismo, o a más de {most} recuadros de profundidad.
empty_box: el recuadro «{name}» es nuevo y no muestra nada. {suggestion}
give_it_content: Dale texto, un relleno o una imagen.
too_many_boxes: se repite hasta superar el límite de {most:,} recuadros por página.
text_too_long: su texto supera el límite de {most:,} caracteres.
missing_drawing: "El diseño necesita un recuadro con «drawing: {name}». Vuelve a ponerlo."
unknown_name: aquí nada se llama «{name}». {suggestion}
not_a_list: «{name}» no es una lista, así que «each» no puede recorrerla.
not_a_drawing: «{name}» no es un dibujo.
unknown_shape: no hay ninguna forma «{name}». {suggestion}
unknown_icon: "No hay ningún icono «{name}», así que :{name}: se imprime tal cual. {suggestion}"
unknown_text_colour: "{problem} Las palabras de ese color se imprimen como las demás."
backslash_n: \n se imprime tal cual. Para cambiar de línea, escribe <br> o haz un salto de línea.
pictures_in_working_folder: >-
  las imágenes de «{name}» se han encontrado en la carpeta de trabajo. Guárdalas junto a este archivo.
no_usual_length: la longitud «{name}» necesita un valor «{key}».
not_a_length: «{text}» no es una longitud. {suggestion}
write_a_number: Escribe un número.
write_a_length: Escribe un número y una unidad (mm, cm, in o pt), como 3mm.
bad_sides: «{text}» debe ser una longitud, dos (vertical, horizontal) o cuatro (arriba, derecha, abajo, izquierda).
bad_leading: «{text}» debe ser un número de {least} a {most}.
bad_repeat: «repeat» es «{text:.60}», pero debe ser un número entero de 0 a {most:,}.
bad_share: «{text:.60}» debe estar entre 0% y 100%.
bad_focus: >-
  «{text:.60}» no es un encuadre. Escribe algo como «50% 30%» o «top left», seguido si quieres de un zoom de 1x a
  {most}x: «top 2x».
