# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/printing.yaml.
actual_size: "Imprime al 100\_% («tamaño real», sin ajustar a la página)"
offset: "{across:+g} mm a lo ancho y {down:+g} mm a lo alto"
scale: "{across:.1%} a lo ancho y {down:.1%} a lo alto"
newer_settings: "{file} viene de un printkit más reciente. Actualiza printkit o borra el archivo."
damaged_settings: El archivo {file} está dañado. Bórralo y vuelve a ejecutar «printkit calibrate».
unknown_paper: "Papel desconocido: «{name:.80}». {suggestion} También vale una medida como 6x9in o 60x90mm."
unknown_page: "Tamaño de página desconocido: «{name:.80}». {suggestion} También vale una medida como 6x9in o 60x90mm."
unknown_card_size: >-
  Tamaño de carta desconocido: «{name:.80}». {suggestion} También vale una medida como 6x9in o 60x90mm.
size_needs_unit: La medida «{text}» necesita una unidad, como en {width}x{height}mm o {width}x{height}in.
size_limits: La medida «{text}» debe tener de 10 mm a 2000 mm por cada lado.
not_a_length: «{text}» no es una longitud. Escribe un número y una unidad (mm, cm, in o pt), como 3mm.
not_fixed: «{text}» debe ser aquí una longitud fija. Usa mm, cm, in o pt.
not_path_data: «{text:.40}» no es un trazado SVG, como «M 50 0 L 100 100 H 0 Z».
