# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/limits.yaml.
cards: El número de cartas debe ser de {least:,} a {most:,}, no {count:,}.
page: El número de la página debe ser de {least:,} a {most:,}, no {count:,}.
pages: El número de páginas debe ser de {least:,} a {most:,}, no {count:,}.
puzzles: El número de pasatiempos debe ser de {least:,} a {most:,}, no {count:,}.
puzzles_in_book: El número de pasatiempos de un libro debe ser de {least:,} a {most:,}, no {count:,}.
puzzles_in_document: El número de pasatiempos de un documento impreso debe ser de {least:,} a {most:,}, no {count:,}.
puzzles_in_file: El número de pasatiempos de un archivo debe ser de {least:,} a {most:,}, no {count:,}.
puzzles_in_html: El número de pasatiempos de un archivo HTML debe ser de {least:,} a {most:,}, no {count:,}.
puzzles_on_screen: El número de pasatiempos para resolver en pantalla debe ser de {least:,} a {most:,}, no {count:,}.
tiles: El número de hojas de la parte «{part:@}» debe ser de {least:,} a {most:,}, no {count:,}.
walkthroughs: El número de soluciones paso a paso de un documento debe ser de {least:,} a {most:,}, no {count:,}.
