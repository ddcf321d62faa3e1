# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/fit.yaml.
try: "{problem} Prueba a {suggestions:or}."
text: Incluso a {points:.3g} pt, «{text}» necesita más espacio del que ofrece {part} ({room:@}).
content: Con letra de {points:.3g} pt, el contenido necesita más espacio del que ofrece {part} ({room:@}).
text_in_box: >-
  recuadro «{box}»: incluso a {points:.3g} pt, «{text}» necesita más espacio del que ofrece {part} ({room:@}).
content_in_box: >-
  recuadro «{box}»: con letra de {points:.3g} pt, el contenido necesita más espacio del que ofrece {part}
  ({room:@}).
other_sizes: cambiar las medidas de este diseño
shorter_text: acortar el texto
shorter: acortar {change}
lower: reducir {change}
larger: elegir un formato mayor en {change}
smaller_type: elegir en {change} uno de letra más pequeña
another: cambiar {change}
without: quitar {change}
