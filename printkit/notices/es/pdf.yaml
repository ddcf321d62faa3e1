# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/pdf.yaml.
no_glyph: Ninguna fuente tiene {character}. Quítalo o elige en `font` una fuente que lo tenga.
character: el carácter «{char}» (U+{number:04X} {name})
hidden_character: el carácter invisible (U+{number:04X} {name})
font_package_missing: Falta el paquete de fuentes {package}. Vuelve a instalar printkit.
borrowed_fonts:
  one: "Se ha recurrido a una fuente instalada: {fonts:and}. Para elegir otra, usa `font`."
  other: "Se ha recurrido a fuentes instaladas: {fonts:and}. Para elegir otras, usa `font`."
font_for: "{name} (para {uses:and})"
han: los caracteres chinos
kana: los kana japoneses
hangul: las letras coreanas
font_not_installed: >-
  Ninguna fuente instalada se llama «{name:.80}». {suggestion} También vale la ruta de un archivo de fuente.
font_licence: La licencia de esta fuente prohíbe incrustarla. Compruébalo antes de compartir el PDF.
unusable_font: >-
  No se puede usar la fuente {file}: {reason}. Usa una fuente de contornos .ttf, .otf, .ttc, .woff o .woff2.
font_damaged: el archivo está dañado o no es una fuente
font_too_large: descomprimida supera el límite de {megabytes} MB
font_of_other_kind: es un archivo de tipo {kind}
font_of_pictures: guarda sus caracteres como imágenes, igual que las fuentes de emojis en color, y no como contornos
too_many_pixels: "{file} supera el límite de {limit:,} píxeles. Reduce la imagen."
not_a_picture: "{file} no es una imagen que printkit pueda leer. Guárdala como JPEG o PNG."
damaged_picture: La imagen {file} está dañada ({reason}). Guárdala de nuevo como JPEG o PNG.
needs_heic: >-
  {file} es una imagen HEIC, y para leerla printkit necesita el extra heic. Ejecuta pip install ".[heic]" en tu clon
  de printkit, o guarda la imagen como JPEG o PNG.
small_picture: >-
  La imagen {file} es pequeña: se imprime a {dpi:.0f} ppp y puede salir borrosa. Usa una que tenga al menos {least}
  ppp a este tamaño.
zoomed_picture: >-
  La imagen {file} está ampliada: se imprime a {dpi:.0f} ppp y puede salir borrosa. Reduce el zoom o usa una más
  grande para llegar a {least} ppp.
too_costly: >-
  Dibujar {file} supera el límite de {seconds:.1f} segundos o {megabytes:,.0f} MB de memoria. Guarda la imagen como
  PNG o JPEG de 4000 píxeles de lado como máximo.
svg_too_large: El dibujo supera el límite de {megabytes} MB para un SVG. Guárdalo como PNG.
svg_too_deep: El dibujo supera el límite de {limit} grupos anidados para un SVG. Guárdalo como PNG.
svg_flowed_text: >-
  El texto «{text:.40}» es texto fluido o HTML, que printkit no puede dibujar. Conviértelo en texto simple o en
  trazados, o guarda el dibujo como PNG.
svg_colour: No se puede determinar el color «{colour:.60}». Usa ahí un color simple o guarda el dibujo como PNG.
svg_link: >-
  El dibujo enlaza con «{target:.80}», y printkit no abre nada a petición de un SVG. Incrústalo en el dibujo o
  guarda el dibujo como PNG.
svg_damaged_picture: Una imagen del dibujo está dañada, o no es JPEG, PNG, GIF ni WebP. Guarda el dibujo como PNG.
no_transparency: Los servicios de impresión no admiten transparencias. Quita «opacity» del diseño.
png_too_large: A {dpi} ppp, una página supera el límite de {limit:,} píxeles. Reduce `dpi`.
not_a_pdf: "{file} no es un archivo PDF."
no_pages: "{file} no tiene páginas."
damaged: El archivo {file} está dañado o incompleto. Guárdalo o descárgalo de nuevo.
repaired: >-
  El archivo {file} está dañado o incompleto. Se ha reparado como lo haría un lector de PDF: comprueba que no falte
  nada.
needs_password: El archivo {file} está cifrado y pide contraseña. Guarda una copia sin ella y usa esa copia.
locked: El archivo {file} está cifrado para una persona o un programa concretos. Usa una copia sin cifrar.
on_pages:
  one: la página {numbers:and}
  other: las páginas {numbers:and}
markup_unprinted: >-
  En {pages} de {file} hay una anotación o un campo rellenado que tiene la impresión desactivada, y se omite. Si lo
  necesitas, acopla el archivo con un lector de PDF y encuaderna esa copia.
markup_undrawn: >-
  En {pages} de {file} no se ha podido dibujar una anotación o un campo rellenado. Imprime el archivo como PDF desde
  un lector y encuaderna esa copia.
markup_misspelt: >-
  En {pages} de {file} hay texto escrito con letras que su fuente no tiene. Imprime el archivo como PDF desde un
  lector y encuaderna esa copia.
