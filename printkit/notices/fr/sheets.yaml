# Traduit par un modèle de langage. Les explications sont dans ../en/sheets.yaml.
handout: "{total:#puzzle} sur {sheets:#sheet} ({paper:@}) : {parts:and}."
pages_of_lessons: "{total:#page} de leçons"
pages_of_puzzles: "{total:#page} de grilles"
pages_of_hints: "{total:#page} d’indices"
pages_of_solutions: "{total:#page} de solutions"
solutions: "{total:#solution} sur {sheets:#sheet} ({paper:@})."
walkthroughs: "{total:#walkthrough} sur {sheets:#sheet} ({paper:@})."
single_sided: "{actual_size}, en recto seul."
fillable: Ou remplissez le fichier dans un lecteur de PDF, enregistrez-le et vérifiez-le avec « printkit check ».
bare: "{total:#puzzle}, chacune recadrée dans son propre fichier, sans les règles."
bare_with_solutions: "{total:#puzzle} et {total:#solution}, chacune recadrée dans son propre fichier, sans les règles."
html_with_hints: >-
  {total:#puzzle} à résoudre dans tout navigateur, hors ligne. La page donne des indices, et contient donc les
  solutions.
html: "{total:#puzzle} à résoudre dans tout navigateur, hors ligne. La page ne contient pas les solutions."
text: "{total:#puzzle} à solution unique démontrée."
seed: "Graine {seed} : `seed={seed}` redonne ces grilles."
pack_too_short: >-
  Le paquet « {pack} » n’a ni valets, ni dames, ni rois, or un {kind} {size}×{size} en a besoin. Il convient au
  Cardoku avec `grid=4`, 5 ou 6.
pieces_need_a_page: Les pièces à découper demandent une page par grille. Retirez `per_page` ou `pieces`.
layout_without_pieces: >-
  Cette maquette n’a pas de cadre nommé piece, et ne peut donc pas imprimer `pieces`. Faites-lui étendre la maquette
  intégrée de sa grille.
fillable_needs_pdf: Seul un PDF peut se remplir. Retirez `fillable`, ou le format {format}.
hints_need_pages: >-
  `hints` demande des pages, et le format {format} n’en a pas. Essayez « printkit hint » sur le fichier enregistré.
lesson_needs_pages: "`lesson` demande des pages, et le format {format} n’en a pas. Créez un PDF, ou retirez la leçon."
bare_alone: "`bare` ne donne que les grilles et les solutions. Retirez `hints` et `lesson`."
per_page: Une page contient {choices:or} grilles, et non {given}.
layout_for_other_part: La maquette {layout} est faite pour « {part} ». Prenez-en une qui étend {kind}.
layout_for_other_kind: La maquette {layout} est faite pour {other}. Prenez-en une qui étend {kind}.
layout_not_for_lessons: La maquette {layout} n’est pas faite pour ces pages. Prenez-en une qui étend lesson.
too_large_for_paper:
  one: Un {kind} {size}×{size} ne tient pas au format {paper:@}.
  other: "{count} grilles de {kind} {size}×{size} ne tiennent pas au format {paper:@}."
too_large_for_paper_with_options:
  one: Un {kind} {size}×{size} ne tient pas au format {paper:@} avec ce choix pour {options:and}.
  other: "{count} grilles de {kind} {size}×{size} ne tiennent pas au format {paper:@} avec ce choix pour {options:and}."
too_large_for_book:
  one: Un {kind} {size}×{size} ne tient pas dans la zone de texte de ce livre ({area:@}).
  other: "{count} grilles de {kind} {size}×{size} ne tiennent pas dans la zone de texte de ce livre ({area:@})."
too_large_for_book_with_options:
  one: >-
    Un {kind} {size}×{size} ne tient pas dans la zone de texte de ce livre ({area:@}) avec ce choix pour
    {options:and}.
  other: >-
    {count} grilles de {kind} {size}×{size} ne tiennent pas dans la zone de texte de ce livre ({area:@}) avec ce
    choix pour {options:and}.
crowded_large_print: Les gros caractères sont serrés avec plusieurs {kind} sur une page de ce format. Avec `per_page=1`, ils se lisent mieux.
try_fewer:
  one: en mettre une par page
  other: en mettre {count} par page
try_larger_page: agrandir la page
try_paper: choisir `paper={paper}` (le plus petit qui convienne)
