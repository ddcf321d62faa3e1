# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/counts.yaml.
back: {one: "{count:,} dorso", other: "{count:,} dorsos"}
box: {one: "{count:,} recuadro", other: "{count:,} recuadros"}
card: {one: "{count:,} carta", other: "{count:,} cartas"}
cell: {one: "{count:,} casilla", other: "{count:,} casillas"}
character: {one: "{count:,} carácter", other: "{count:,} caracteres"}
check: {one: "{count:,} comprobación", other: "{count:,} comprobaciones"}
clue: {one: "{count:,} pista", other: "{count:,} pistas"}
column: {one: "{count:,} columna", other: "{count:,} columnas"}
copy: {one: "{count:,} copia", other: "{count:,} copias"}
deal: {one: "{count:,} reparto", other: "{count:,} repartos"}
face: {one: "{count:,} cara", other: "{count:,} caras"}
file: {one: "{count:,} archivo", other: "{count:,} archivos"}
item: {one: "{count:,} elemento", other: "{count:,} elementos"}
line: {one: "{count:,} línea", other: "{count:,} líneas"}
message: {one: "{count:,} mensaje", other: "{count:,} mensajes"}
page: {one: "{count:,} página", other: "{count:,} páginas"}
picture: {one: "{count:,} imagen", other: "{count:,} imágenes"}
puzzle: {one: "{count:,} pasatiempo", other: "{count:,} pasatiempos"}
rank: {one: "{count:,} valor", other: "{count:,} valores"}
row: {one: "{count:,} fila", other: "{count:,} filas"}
sheet: {one: "{count:,} hoja", other: "{count:,} hojas"}
side: {one: "{count:,} cara", other: "{count:,} caras"}
signature: {one: "{count:,} cuadernillo", other: "{count:,} cuadernillos"}
solution: {one: "{count:,} solución", other: "{count:,} soluciones"}
suit: {one: "{count:,} palo", other: "{count:,} palos"}
walkthrough: {one: "{count:,} solución paso a paso", other: "{count:,} soluciones paso a paso"}
empty_cell: {one: "{count:,} casilla vacía", other: "{count:,} casillas vacías"}
more: "{count:,} más"
