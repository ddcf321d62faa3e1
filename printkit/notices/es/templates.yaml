# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/templates.yaml.
ambiguous: Varias plantillas se llaman {name}. Pide {names:or}.
extends_not_a_name: «extends» admite un nombre, una ruta o una lista de ellos.
extends_missing: no hay ningún archivo {parent} que extender.
extends_circle: «extends» forma un círculo que vuelve a {name}.
extends_too_long: «extends» supera el límite de {most} archivos.
not_translated: solo los juegos, los diseños y los libros toman palabras de un idioma. Escribe el texto directamente.
use_games: Edita el archivo y luego usa printkit kit {file}
use_starters: Edita los archivos y luego usa printkit kit {file}
use_books: Edita el archivo y luego usa printkit book {file}
use_layouts: Edita el archivo y luego usa la opción `layout={file}`
use_themes: Edita el archivo y luego usa la opción `theme={file}`
use_languages: Edita el archivo y luego usa la opción `language={file}`
use_exports: Edita el archivo y luego usa la opción `export={file}`
add_language: Añade `language={language}` para las palabras que toma de otros archivos.
inherited_boxes: Toma recuadros de estas plantillas. Para cambiar uno, escribe su nombre en tu copia.
boxes_of: "  {template}: {names:commas}"
variables_listed: Las variables y los indicadores que recibe figuran al final del archivo.
