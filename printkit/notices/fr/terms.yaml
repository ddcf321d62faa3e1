# Traduit par un modèle de langage. Les explications sont dans ../en/terms.yaml.
easy: facile
medium: moyen
hard: difficile
expert: expert
long: long
short: court
grid: Grille
solution: Solution
attempt: Tentative
rules: règles
cards: cartes
mat: tapis
score: feuille de score
box: boîte
starter_deals: donnes
record: feuille de résultats
rules_card: carte de règles
spades: pique
hearts: cœur
diamonds: carreau
clubs: trèfle
flowers: fleurs
drops: gouttes
trees: arbres
stars: étoiles
moons: lunes
bells: cloches
leaves: feuilles
gems: gemmes
shields: boucliers
colour: couleur
black: noir
red: rouge
blue: bleu
green: vert
yellow: jaune
orange: orange
purple: violet
pink: rose
brown: marron
teal: bleu canard
booklet: un livret agrafé
signatures: un livre cousu
punched: un livre perforé
loose: un lot de feuilles volantes
screen: un livre pour l’écran
booklet_too_long: Ou choisissez la reliure signatures, punched, kdp ou lulu.
booklet_instructions: >-
  Empilez les feuilles dans l’ordre, pliez-les ensemble et agrafez dans le pli, aux deux repères du milieu.
signatures_instructions: >-
  Pliez ensemble les feuilles de chaque cahier, empilez les cahiers selon les numéros près du pli, et cousez par les
  trous marqués.
punched_instructions: Empilez les feuilles dans l’ordre et perforez la grande marge pour un classeur ou une spirale.
screen_instructions: Le sommaire et les renvois sont des liens, et chaque grille a son signet.
kdp_instructions: >-
  Envoyez le premier fichier comme manuscrit et le second comme couverture, sur laquelle KDP imprime le code-barres.
  Les services changent leurs règles : vérifiez les deux dans l’aperçu de KDP.
lulu_instructions: >-
  Envoyez le premier fichier comme intérieur et le second comme couverture. Les services changent leurs règles :
  vérifiez les deux dans l’aperçu de Lulu.
checking: Vérification
deals: Donnes
files: Fichiers
hints: Indices
levels: Niveaux
pages: Pages
pictures: Images
positions: Positions
puzzles: Grilles
solving: Résolution
zipping: Compression
royal_flush: Quinte flush royale
straight_flush: Quinte flush
straight_suit: Couleur
full_house_value: Full
full_house_suit: Full de familles
straight_sequence: Quinte
quad_sequence: Suite de quatre
quad_suit: Quatuor
quad_values: Carré
triple_sequence: Suite de trois
triple_suit: Trio
triple_value: Brelan
two_pairs: Double paire
a_pair: Paire
Playing cards: Cartes à jouer
Number cards: Cartes nombres
