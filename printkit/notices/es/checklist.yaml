# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/checklist.yaml.
heading: "Los requisitos de {service}:"
met: "  se cumple: {fact}"
not_met: "  NO SE CUMPLE: {fact}"
form: "En su formulario, elige: {size}, {stock}, sin sangrado, tapa blanda."
inches: "{width:g} × {height:g} pulg."
stock_white: impresión en {ink:@} sobre papel blanco
stock_cream: impresión en {ink:@} sobre papel crema
stock_standard_colour: color estándar sobre papel blanco
stock_premium_colour: color prémium sobre papel blanco
page_size: páginas de {size}
length: "{pages:,} páginas, y admite de {least} a {most:,}"
colour_on_cream: color sobre papel crema
margins: márgenes de {outer:g} pulg. o más, y de {inner:g} pulg. junto al lomo
type: fuentes incrustadas, sin letra menor de {smallest:.3g} pt
inks: "líneas desde {line:g} pt y grises desde el {grey:g}\_%"
picture: "{name} a {dpi} ppp"
cover: una cubierta de {size} con un lomo de {spine:.3f} pulg.
cover_with_plain_spine: una cubierta de {size} con un lomo de {spine:.3f} pulg. (sin texto)
own_pages: las fuentes, la letra, las líneas, los grises y las imágenes de {name}
has_small_type: "letra de {found:.2g} pt en la página {number} de {name}, cuando el mínimo es {least:g} pt"
has_thin_line: "una línea de {found:.2g} pt en la página {number} de {name}, cuando el mínimo es {least:g} pt"
has_low_resolution: "una imagen a {found:.0f} ppp en la página {number} de {name}, cuando el mínimo es {least} ppp"
has_pale_grey: "un gris de menos del {least:g}\_% en la página {number} de {name}"
has_transparency: "transparencias en la página {number} de {name}"
has_colour: "color en la página {number} de {name}, en un libro en tinta negra"
size_not_offered: "{service} no imprime páginas de {size}. Lo más parecido: {nearest:and}"
size_out_of_range: "{service} no imprime páginas de {size}. Admite de {smallest} a {largest}"
colour_needs_white: "{service} solo imprime en color sobre papel blanco. Usa `stock=premium colour` o `ink=black`."
wrong_length: >-
  Este libro tiene {pages:,} páginas, y {service} admite de {least} a {most:,} en {size} con {stock}. Cambia su
  extensión o `stock`.
fonts_not_embedded: >-
  La página {number} de {file} no incrusta {fonts:and}, y {service} solo admite fuentes incrustadas. Exporta de
  nuevo el archivo con sus fuentes incrustadas, o como PDF/A.
own_small_type: >-
  La página {number} de {file} se imprime con letra de {found:.2g} pt, y {service} pide al menos {least:g} pt.
own_thin_line: >-
  La página {number} de {file} se imprime con una línea de {found:.2g} pt, y {service} pide al menos {least:g} pt.
own_low_resolution: La página {number} de {file} se imprime con una imagen a {found:.0f} ppp, y {service} pide {least}.
own_pale_grey: "La página {number} de {file} tiene un gris de menos del {least:g}\_%, que {service} quizá no imprima."
own_colour: "La página {number} de {file} está en color, y {service} la imprimirá en grises. Expórtala en escala de grises para ver cómo quedará, o usa `ink=colour`."
own_transparency: >-
  La página {number} de {file} tiene transparencias, que {service} podría imprimir mal. Exporta el archivo acoplado,
  por ejemplo como PDF/A-1.
small_type: Hay letra de {smallest:.3g} pt, y {service} pide al menos {least:g} pt. Sube «smallest_text» en el tema.
pale_grey:
  "Un diseño usa el gris {colour}, y {service} pide grises del {least:g}\_% o más. Oscurécelo o usa el «tint» del
  tema."
low_resolution: "{file} se imprime a {dpi} ppp, y {service} pide {least}: {width:,.0f} × {height:,.0f} píxeles."
zoomed_picture: >-
  La imagen {file} está ampliada: se imprime a {dpi} ppp, y {service} pide {least}. Reduce el zoom o usa una de
  {width:,.0f} × {height:,.0f} píxeles.
