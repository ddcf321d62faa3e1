# Traduit par un modèle de langage. Les explications sont dans ../en/counts.yaml.
back: {one: "{count:,} dos", other: "{count:,} dos"}
box: {one: "{count:,} cadre", other: "{count:,} cadres"}
card: {one: "{count:,} carte", other: "{count:,} cartes"}
cell: {one: "{count:,} case", other: "{count:,} cases"}
character: {one: "{count:,} caractère", other: "{count:,} caractères"}
check: {one: "{count:,} vérification", other: "{count:,} vérifications"}
clue: {one: "{count:,} consigne", other: "{count:,} consignes"}
column: {one: "{count:,} colonne", other: "{count:,} colonnes"}
copy: {one: "{count:,} exemplaire", other: "{count:,} exemplaires"}
deal: {one: "{count:,} donne", other: "{count:,} donnes"}
face: {one: "{count:,} face", other: "{count:,} faces"}
file: {one: "{count:,} fichier", other: "{count:,} fichiers"}
item: {one: "{count:,} élément", other: "{count:,} éléments"}
line: {one: "{count:,} ligne", other: "{count:,} lignes"}
message: {one: "{count:,} message", other: "{count:,} messages"}
page: {one: "{count:,} page", other: "{count:,} pages"}
picture: {one: "{count:,} image", other: "{count:,} images"}
puzzle: {one: "{count:,} grille", other: "{count:,} grilles"}
rank: {one: "{count:,} valeur", other: "{count:,} valeurs"}
row: {one: "{count:,} ligne", other: "{count:,} lignes"}
sheet: {one: "{count:,} feuille", other: "{count:,} feuilles"}
side: {one: "{count:,} côté", other: "{count:,} côtés"}
signature: {one: "{count:,} cahier", other: "{count:,} cahiers"}
solution: {one: "{count:,} solution", other: "{count:,} solutions"}
suit: {one: "{count:,} famille", other: "{count:,} familles"}
walkthrough: {one: "{count:,} solution pas à pas", other: "{count:,} solutions pas à pas"}
empty_cell: {one: "{count:,} case vide", other: "{count:,} cases vides"}
more: "{count:,} autres"
