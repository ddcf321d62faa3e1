# Traduit par un modèle de langage. Les explications sont dans ../en/decks.yaml.
no_such_card: Ce paquet n’a ni carte, ni famille, ni valeur nommée « {name:.80} ». {suggestion}
ambiguous_card: « {name} » peut désigner {cards:or}. Précisez.
several_cards: « {name} » désigne plusieurs cartes. Nommez-en une, comme « {example} ».
no_suits_to_colour: >-
  {title} n’a pas de familles auxquelles appliquer `colours`. Utilisez une colonne « colour », ou `theme`.
coloured_by_theme: "{title} tient ses couleurs du thème seul. Utilisez `theme` au lieu de `colours`."
colours_for_pairs: "{title} a {suits:#suit} et accepte {counts:or} couleurs, et non {given}."
too_many_colours: "{title} a {suits:#suit} et accepte au plus autant de couleurs : {suits}, et non {given}."
pale_colour: La couleur « {name} » est trop pâle pour se lire sur papier. Choisissez-en une plus foncée.
inks: Les {count} familles sont {suits:and}.
solid: "{suit:@} ({ink:@}, en plein)"
outlined: "{suit:@} ({ink:@}, en contour)"
no_such_part: La maquette {name} est faite pour « {part} », qui ne fait partie ni d’un paquet ni d’un kit. {suggestion}
same_part: Les maquettes {first} et {second} sont toutes deux pour « {part} ». Retirez-en une.
second_face_and_back_image: >-
  La seconde face, {name}, occupe le dos et ne laisse pas de place à `back_image`. Retirez l’un des deux.
unused_layout: La maquette {name} est sans effet, car la partie « {part} » n’est pas imprimée.
no_title_on_backs: >-
  `title_on_backs` est sans effet, car la maquette du dos n’a pas de cadre pour l’indicateur « titled ».
reserved_look: l’aspect « {name} » est sans effet, car les maquettes reçoivent autre chose sous ce nom. {suggestion}
unused_look: l’aspect « {name} » est sans effet, car aucune maquette n’en tient compte. {suggestion}
not_filled: rien ne remplit {blank}. {suggestion}
unfilled: "{blank} s’imprime tel quel. {suggestion}"
no_blanks: « {key} » n’accepte pas de variables.
too_big_to_count:
  one: >-
    {ranks:and} est trop grand pour cette face, qui dénombre les entiers de 0 à {most}. Le nombre y est imprimé à la
    place des jetons.
  other: >-
    {ranks:and} sont trop grands pour cette face, qui dénombre les entiers de 0 à {most}. Le nombre y est imprimé à
    la place des jetons.
uncountable:
  one: >-
    {ranks:and} ne se dénombre pas sur cette face, faite pour les entiers de 0 à {most}. Le nombre y est imprimé à
    la place des jetons.
  other: >-
    {ranks:and} ne se dénombrent pas sur cette face, faite pour les entiers de 0 à {most}. Le nombre y est imprimé à
    la place des jetons.
no_column: il n’y a pas de colonne « {name} ». {suggestion}
no_table: Ces cartes ne viennent pas d’un tableau.
no_such_value: aucune carte n’a « {value} » dans « {column} ». {suggestion}
no_picture: L’image {file} est introuvable. Vérifiez son nom et son dossier.
back_as_text:
  one: >-
    il n’y a pas d’image {names:'or'} : ce nom s’imprime donc comme du texte. S’il s’agit d’une image, vérifiez son
    nom et son dossier.
  other: >-
    il n’y a pas d’image {names:'or'} : ces dos s’impriment donc comme du texte. S’il s’agit d’images, vérifiez
    leurs noms et leur dossier.
long_cell: "{problem} Raccourcissez le texte, ou choisissez un format plus grand dans `size`."
in_layout: "{problem}"
unused_columns:
  one: >-
    aucune maquette n’affiche la colonne {names:'and'}. {advice} Votre propre maquette peut l’afficher avec
    {{card.{example}}}.
  other: >-
    aucune maquette n’affiche les colonnes {names:'and'}. {advice} Votre propre maquette peut afficher la première
    avec {{card.{example}}}.
name_column: Pour imprimer une colonne, indiquez son rôle, comme dans `columns={columns}`.
head_column: Les colonnes imprimées sont {printed:and}.
card_too_large: >-
  Une carte de {size:@} ne tient pas dans la zone imprimable du papier ({paper:@}). Choisissez un format plus petit
  dans `size`, ou plus grand dans `paper`.
folded_card_too_large: >-
  Une carte de {size:@} et son dos ne tiennent pas dans la zone imprimable du papier ({paper:@}). Choisissez un
  format plus petit dans `size`, ou plus grand dans `paper`.
reverse_needs_separate: "`reverse_backs` règle l’ordre du fichier des dos, et demande donc `backs=separate`."
back_image_needs_backs: Avec `backs=none`, il n’y a pas de place pour `back_image`. Retirez l’un des deux.
answers_need_backs: >-
  Ces cartes ont du texte au dos, qui manquerait avec `backs=none`.
  Choisissez `backs=fold`, ou `backs=separate` pour avoir les faces dans un fichier à part.
answers_need_pictures: Ces cartes ont du texte au dos, qui manquerait avec `backs=none`.
nothing_to_split: "Ces éléments vont tous sur le même support : `split` ne produit donc qu’un fichier."
summary: "{title:@} : {parts:and}, sur {sheets:#sheet} ({paper:@})."
cards_of_size: "{cards:#card} de {size:@}"
part_on_pages: "{part:@} ({pages})"
page_span:
  one: page {first}
  other: pages {first} à {last}
scaled: "Les pages compensent votre échelle enregistrée : {scale}."
backs_moved: "Les dos suivent votre décalage enregistré : {offset}."
fewer_to_a_sheet: Une feuille contient {cards:#card} au lieu de {most}, afin de laisser de la place pour {causes:and}.
cause_bleed: le fond perdu
cause_gap: l’espacement
cause_offset: le décalage enregistré
cause_scale: l’échelle enregistrée
print_one_side_any: "{actual_size}, en recto seul."
print_one_side_paper: "{actual_size} le premier fichier sur papier, en recto seul."
print_one_side_card: "{actual_size} le second fichier sur bristol, en recto seul."
print_both_sides_any: "{actual_size}, en recto verso, en retournant sur le bord {flip:@}."
print_both_sides_card: >-
  {actual_size} le second fichier sur bristol, en recto verso, en retournant sur le bord {flip:@}.
print_then: "{printing} {then}"
then_backs: Retournez ensuite le papier ({pages}) sur le bord {flip:@}, rechargez-le et imprimez les dos.
then_reversed_backs: >-
  Retournez ensuite le papier ({pages}) sur le bord {flip:@}, rechargez-le et imprimez les dos, qui vont de la
  dernière feuille à la première.
then_fold: Pliez chaque feuille de cartes sur les pointillés, côté imprimé à l’extérieur ; collez, puis découpez.
the_sheets: toutes les feuilles
backs_ignored: "`backs={backs}` est sans effet avec ce choix pour `export`, et n’a pas été pris en compte."
poker_bleed: >-
  Le fond perdu est celui d’une carte de poker chez {service}. Vérifiez son gabarit pour les cartes de {size:@}.
exported_singles: >-
  {title} : {cards:#card} de {size:@}, soit {faces:#face} et {backs:#back} de {width} × {height} pixels à {dpi} ppp,
  {bleed}.
bleed: avec {mm:.3g} mm de fond perdu
no_bleed: sans fond perdu
counts: "{name} donne le dos et le nombre d’exemplaires de chaque face."
counts_for_service: >-
  {name} donne le dos et le nombre d’exemplaires de chaque face. Vérifiez les cartes dans l’aperçu de {service}
  avant de commander.
exported_sheets: "{title} : {cards:#card} sur {sheets:#sheet}."
how_to_import: "Dans {service}, choisissez Objects, Components, Custom, Deck, puis saisissez pour chaque feuille :"
form_one_back: >-
  Face: {face}, Unique Backs: no, Back: {back}, Width: {columns}, Height: {rows}, Number: {cards}, Sideways: no,
  Back is Hidden: no
form_unique_backs: >-
  Face: {face}, Unique Backs: yes, Back: {back}, Width: {columns}, Height: {rows}, Number: {cards}, Sideways: no,
  Back is Hidden: no
more_forms: La suite est dans {name}.
print_calibration: "{actual_size}, en recto verso sur une feuille, en retournant sur le bord {flip:@}."
read_calibration: Lisez la feuille à contre-jour, puis recalibrez avec `flip={flip}` `across=A` `down=D`.
ignores_offset: La feuille ne tient pas compte de votre décalage enregistré ({offset}).
ignores_scale: La feuille ne tient pas compte de votre échelle enregistrée ({scale}).
