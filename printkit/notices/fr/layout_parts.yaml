# Traduit par un modèle de langage. Les explications sont dans ../en/layout_parts.yaml.
unknown: la page
back: le dos d’une carte
book: une page de livre, ou une partie de sa couverture
book_marks: la zone des repères d’une feuille de livre
box: un pan de la boîte
calibration: un côté de la feuille de calibrage
deal_card: une petite carte du schéma d’une donne
deals: une page de donnes ou de leurs solutions
face: la face d’une carte
joins: la zone des repères autour d’un morceau de tapis
lane: la zone d’une colonne de cartes sur un tapis
lesson: une page de leçon ou de solution pas à pas
mat: le pourtour d’un tapis ou d’un plateau
move: la zone autour des cartes d’un exemple des règles
pattern: un carreau du motif d’un tapis
pile: une carte, un emplacement vide ou un titre du schéma des règles
place: un emplacement du tapis, ou la note au-dessus
puzzles: une page de grilles, d’indices ou de solutions
record: la feuille de résultats
ruler: la bande à côté des cartes
rules: une page des règles
rules_card: un côté de la carte de règles
score: la feuille de score
sheet: une feuille portant un tapis ou une boîte
