# Traduit par un modèle de langage. Les explications sont dans ../en/books.yaml.
not_isbn: "« {text} » n’est pas un ISBN : il faut 13 ou 10 chiffres, dont le dernier est la clé de contrôle."
isbn_prefix: "« {text} » ne peut pas être un ISBN : ceux de 13 chiffres commencent par 978 ou 979."
wrong_per_page: "`per_page` vaut « {text:.60} », mais il faut {choices:or}."
no_cover_picture: indiquez aussi l’image, dans `cover_picture`.
empty_cover: >-
  une couverture sans texte demande une image : réglez `cover_picture_fills` sur front (le devant) ou wrap (tout le
  tour).
no_language_file: le fichier de langue {file} n’existe pas.
no_spine_figure: il manque l’épaisseur du papier « {stock} ».
wrong_layout: >-
  La maquette {layout} est faite pour « {part} ». Celle d’un livre étend book, et la clé `puzzle_layouts` nomme
  celles de ses grilles.
wrong_hints: "`hints` vaut « {name:.60} », mais il faut yes, no, ou un choix parmi {levels:and}."
no_hinted_puzzles: Le livre n’a aucune grille de niveau {levels:@or}, donc aucun indice.
not_values: "`{key}` doit être une valeur ou une liste de valeurs."
no_puzzles: il faut au moins une section de grilles ou de donnes dans un livre.
text_and_file: indiquez « text » ou « file », pas les deux.
wrong_own_file: "{name} doit être un PDF ou un fichier texte, en {endings:or}. Exportez-le en PDF."
pages_without_pdf: « pages » choisit des pages dans un PDF. Indiquez lequel avec « file ».
puzzles_and_own_pages: >-
  « {name} » concerne les grilles, mais cette section a « text » ou « file ». Faites-en deux sections.
no_own_text: ces pages personnelles sont vides. Donnez-leur un « text », ou un « file » qui contient du texte.
no_such_pages: « {text:.60} » ne désigne aucune page de {file}, qui a {total:#page}. Écrivez par exemple 1-2,5.
own_pages_limit: Un livre accepte au plus {most:,} pages d’un même PDF, et non {count:,}.
class_not_loose: >-
  `days` produit des feuilles volantes pour une classe, et ne convient pas pour {binding:@}. Choisissez
  `binding=loose` ou `binding=screen`.
days_limit: "`days` doit donner de {least} à {most} jours, et non {count:,}."
wrong_copies: "`copies` contient « {text:.60} », mais il faut des nombres entiers de 1 à {most}."
copies_for_groups: >-
  `copies` contient {given} nombres. Donnez-en un pour tous les groupes, ou un par groupe : cette classe en a
  {groups}.
uneven_days: >-
  impossible de répartir {total:#puzzle} à parts égales sur {days} jours dans ce groupe. Indiquez-en autant pour
  chaque jour.
symbol_twice: deux groupes ont le symbole {symbol}. Donnez à chacun le sien.
no_symbol_left: seuls {most} groupes reçoivent un symbole d’office. Donnez-en un à celui-ci avec « symbol ».
unused_key: « {key} » est sans effet pour {binding:@}.
not_fillable: "Seul un livre pour l’écran peut se remplir : il n’y a pas de champs pour {binding:@}."
backs_not_at_home: "`backs` vaut pour les livres imprimés chez soi en recto verso, pas pour {binding:@}."
page_reduced: >-
  Avec cette reliure, des pages de {wanted:@} ne tiennent pas sur le papier ({paper:@}). Elles mesurent donc
  {size:@}.
margins_too_wide: Une page de {size:@} est trop petite pour ses marges. Agrandissez la page ou réduisez la marge.
lessons_left_out: Certaines leçons sont omises, car leurs schémas ne tiennent pas sur des pages de {size:@}.
too_long: >-
  Ce livre fait {pages:,} pages, or {binding:@} en accepte au plus {most:,}. Mettez moins de grilles, ou augmentez
  `per_page`. Réduire `hints`, `lessons` ou `openers` économise aussi des pages.
too_many_puzzles: >-
  Ce livre dépasse {pages:,} pages, or {binding:@} en accepte au plus {most:,}. Mettez moins de grilles, ou
  augmentez `per_page`.
with_advice: "{problem} {advice:@}"
too_short: >-
  Ce livre fait {pages} pages, or {binding:@} en demande au moins {least}. Ajoutez {more:#page} de grilles, ou
  écrivez « binding: booklet ».
no_kind: >-
  une section demande `kind` ({kinds:or}), un jeu à distribuer dans `game`, ou un fichier de grilles dans `source`.
in_puzzle_file: "{problem}"
repeated_puzzle: la grille {number} figure déjà dans la section {section}. Retirez l’une des deux.
puzzles: "{total:#puzzle}"
deals: "{total:#deal}"
summary: "{held:and} dans un livre au format {page:@}, avec la graine {seed}."
class_summary: Un lot pour la classe de {days} × {groups} (jours × groupes), avec la graine {seed}.
teachers_pages:
  one: La page {first} donne les solutions et dit quel groupe est lequel. Ne la distribuez pas.
  other: Les pages {first} à {last} donnent les solutions et disent quel groupe est lequel. Ne les distribuez pas.
parts: "Pages : {parts:commas}."
part_covers: couverture {total:,}
part_title: titre {total:,}
part_contents: sommaire {total:,}
part_own: texte et pages personnelles {total:,}
part_lessons: leçons {total:,}
part_openers: ouvertures {total:,}
part_puzzles: grilles {total:,}
part_deals: donnes {total:,}
part_hints: indices {total:,}
part_solutions: solutions {total:,}
part_notes: notes {total:,}
part_blank: blanches {total:,}
on_screen: "{pages:,} pages. {instructions:@}"
fill_in: Remplissez-le dans un lecteur de PDF, enregistrez-le et vérifiez-le avec « printkit check ».
