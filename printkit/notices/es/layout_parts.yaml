# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/layout_parts.yaml.
unknown: la página
back: el dorso de una carta
book: una página de un libro o una parte de su cubierta
book_marks: la zona de marcas de una hoja de libro
box: un panel de la caja
calibration: una cara de la hoja de calibración
deal_card: una carta pequeña del dibujo de un reparto
deals: una página de repartos o de sus soluciones
face: la cara de una carta
joins: la zona de marcas en torno a una pieza del tapete
lane: la zona de una columna de cartas en un tapete
lesson: una página de una lección o de una solución paso a paso
mat: el marco de un tapete o tablero
move: la zona en torno a las cartas de un ejemplo de las reglas
pattern: un módulo del motivo de un tapete
pile: una carta, un lugar vacío o un título del esquema de las reglas
place: un lugar del tapete o la nota que lleva encima
puzzles: una página de pasatiempos, ayudas o soluciones
record: la hoja de resultados
ruler: la franja junto a las cartas
rules: una página de las reglas
rules_card: una cara de la carta de reglas
score: la hoja de puntos
sheet: una hoja con un tapete o una caja
