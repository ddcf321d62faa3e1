# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/web.yaml.
port_in_use: El puerto {port} está ocupado. Elige otro, o quita `port` para usar uno libre.
port_not_allowed: El puerto {port} no está permitido. Elige otro, o quita `port` para usar uno libre.
foreign_page: printkit solo responde a sus propias páginas.
no_secret: Esta dirección está incompleta o ha caducado. Vuelve a ejecutar printkit web y se abrirá la correcta.
running_on_another_port: >-
  printkit ya está en marcha para estos proyectos, en el puerto {port}. Quita `port` para abrirlo, o detenlo antes.
new_address: >-
  La dirección es nueva, porque printkit usa otro puerto que la última vez. Las pestañas y los marcadores anteriores
  no llegan a él. Tus proyectos guardados siguen todos ahí.
address_lost: >-
  printkit ya está en marcha para estos proyectos, pero su dirección se ha perdido. Detenlo y vuelve a iniciarlo.
cannot_keep_address: "printkit no ha podido guardar su dirección en {folder}: {reason}."
http_error: "{reason}."
built_in_file: "{name} (integrado)"
not_json: La petición no es un objeto JSON que printkit pueda leer.
request_too_large: Las opciones y los textos superan el límite de {megabytes} MB.
wrong_type: En la petición, «{name}» debe ser de tipo {type}.
bad_card_side: En la petición, «card» debe ser front o back.
bad_view: En la petición, «page» y «width» deben ser números enteros.
unknown_option: Aquí no hay ninguna opción «{name:.80}».
required_option: Elige primero algo en `{name}`.
not_text_or_number: Debe ser texto o un número.
hidden_character: Contiene el carácter invisible U+{number:04X}. Quítalo.
no_pages: No hay páginas que mostrar.
bad_file_name: "{name} no sirve aquí como nombre de archivo. Ponle uno más sencillo."
file_removed: Se ha quitado un archivo.
download_gone: Este archivo ya no está. Vuelve a pulsar «Descargar».
preview_gone: Esta vista previa ya no está. Cambia algo para volver a crearla.
worker_lost: El trabajo se ha detenido de forma inesperada, quizá por falta de memoria. Prueba con algo más pequeño.
out_of_memory: printkit se ha quedado sin memoria. Prueba con menos pasatiempos o imágenes más pequeñas.
temporary_folder: "printkit no ha podido usar su carpeta temporal: {reason}."
internal_error: printkit ha fallado por un error propio. Los detalles están en el terminal.
unknown_book_key: "clave desconocida para un libro: «{name}». {suggestion}"
not_sections: "«{name}» debe ser una lista, como [{{kind: cardoku, count: 10}}]."
not_mapping: "«{name}» debe constar de líneas «clave: valor»."
not_text: >-
  «{name}» debe ser texto. Si lleva dos puntos o empieza por un corchete o una llave, ponlo entre comillas rectas.
answers_left_off: "Esto no está entre las cartas por colocar, así que queda fuera de la cuadrícula: {answers:and}."
answer_in_cell: «{answer}» en {cell} del pasatiempo {number}
