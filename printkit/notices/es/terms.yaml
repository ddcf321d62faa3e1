# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/terms.yaml.
easy: fácil
medium: medio
hard: difícil
expert: experto
long: largo
short: corto
grid: Cuadrícula
solution: Solución
attempt: Intento
rules: reglas
cards: cartas
mat: tapete
score: hoja de puntos
box: caja
starter_deals: repartos
record: hoja de resultados
rules_card: carta de reglas
spades: picas
hearts: corazones
diamonds: diamantes
clubs: tréboles
flowers: flores
drops: gotas
trees: árboles
stars: estrellas
moons: lunas
bells: campanas
leaves: hojas
gems: gemas
shields: escudos
colour: color
black: negro
red: rojo
blue: azul
green: verde
yellow: amarillo
orange: naranja
purple: morado
pink: rosa
brown: marrón
teal: verde azulado
booklet: un folleto grapado
signatures: un libro cosido
punched: un libro perforado
loose: un juego de hojas sueltas
screen: un libro para la pantalla
booklet_too_long: O usa la encuadernación signatures, punched, kdp o lulu.
booklet_instructions: Apila las hojas en orden, dóblalas juntas y grápalas por el pliegue, en las dos marcas del centro.
signatures_instructions: >-
  Dobla juntas las hojas de cada cuadernillo, apila los cuadernillos según los números del pliegue y cose por los
  agujeros marcados.
punched_instructions: Apila las hojas en orden y perfora el margen ancho para una carpeta de anillas o una espiral.
screen_instructions: El índice y las referencias a páginas son enlaces, y cada pasatiempo tiene un marcador.
kdp_instructions: >-
  Sube el primer archivo como manuscrito y el segundo como cubierta, en la que KDP imprime el código de barras. Los
  servicios cambian sus normas: revisa ambos en la vista previa de KDP.
lulu_instructions: >-
  Sube el primer archivo como interior y el segundo como cubierta. Los servicios cambian sus normas: revisa ambos en
  la vista previa de Lulu.
checking: Comprobando
deals: Repartos
files: Archivos
hints: Ayudas
levels: Niveles
pages: Páginas
pictures: Imágenes
positions: Posiciones
puzzles: Pasatiempos
solving: Resolviendo
zipping: Comprimiendo
royal_flush: Escalera real
straight_flush: Escalera de color
straight_suit: Color
full_house_value: Full
full_house_suit: Full de palos
straight_sequence: Escalera
quad_sequence: Casi escalera
quad_suit: Casi color
quad_values: Póquer
triple_sequence: Escalera corta
triple_suit: Minicolor
triple_value: Trío
two_pairs: Doble pareja
a_pair: Pareja
Playing cards: Baraja francesa
Number cards: Cartas de números
