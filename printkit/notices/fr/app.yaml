# Traduit par un modèle de langage. Les explications sont dans ../en/app.yaml.
books.fill_in: >-
  Remplissez-le dans un lecteur de PDF, enregistrez-le et déposez-le sur l’écran « Résoudre » pour le faire
  vérifier.
options.not_flag: Ce choix doit être activé ou désactivé.
printing.actual_size: "Imprimez à 100\_% (« taille réelle », sans ajuster à la page)"
printing.damaged_settings: Le fichier {file} est endommagé. Supprimez-le et recalibrez votre imprimante.
series.volumes_missing: >-
  Le volume {volume} pourrait reprendre une grille, car il manque à ce projet des volumes précédents
  ({missing:and}). Créez-les d’abord, ou indiquez leurs PDF dans `exclude`.
series.weeks_missing: >-
  La semaine {volume} pourrait reprendre une grille, car il manque des semaines précédentes ({missing:and}).
  Créez-les d’abord, ou indiquez leurs PDF dans `exclude`. Pour accepter ce risque, mettez `first_volume={volume}`.
sheets.fillable: >-
  Ou remplissez le fichier dans un lecteur de PDF, enregistrez-le et déposez-le sur l’écran « Résoudre » pour le
  faire vérifier.
sheets.hints_need_pages: >-
  `hints` demande des pages, et le format {format} n’en a pas. Pour des indices, ouvrez le fichier enregistré sur
  l’écran « Résoudre ».
decks.no_picture: L’image {file} est introuvable. Déposez-la ici, seule ou avec son dossier, ou vérifiez son nom.
tables.encoding_taken: >-
  le fichier n’est pas en Unicode. Lu en {name}, il donne « {example:.40} ». Si c’est faux, choisissez sa langue
  dans `encoding`, sous « Plus d’options ».
tables.not_text: >-
  {file} n’est pas du texte brut, ou son encodage est inhabituel. Enregistrez-le en UTF-8, ou choisissez sa langue
  dans `encoding`, sous « Plus d’options ».
books.too_short: >-
  Ce livre fait {pages} pages, or {binding:@} en demande au moins {least}. Ajoutez {more:#page} de grilles, ou
  choisissez une autre reliure.
books.with_advice: "{problem} Ou choisissez une autre reliure."
books.text_and_file: "Indiquez `key=text` ou `key=file`, pas les deux."
books.pages_without_pdf: "`key=pages` concerne un PDF. Ajoutez-en un, ou laissez le champ vide."
books.puzzles_and_own_pages: "`key={name}` concerne les grilles, mais cette section contient vos pages."
books.no_own_text: "Ces pages sont vides. Tapez du texte, ou ajoutez un fichier qui en contient."
books.no_symbol_left: "Seuls {most} groupes reçoivent un symbole d’office. Choisissez-en un pour ce groupe."
deals.number_without_game: "`key=number` désigne des donnes : choisissez aussi une réussite."
deals.key_for_puzzles: "`key={name}` concerne les grilles, mais cette section contient des donnes."
deals.named_and_chosen: "`key={name}` est sans effet sur des donnes désignées par numéro. Videz l’un des deux champs."
books.unused_key: "`key={key}` est sans effet pour {binding:@}."
spec.invalid: La valeur de `key={key}` n’est pas valide.
spec.missing_key: il manque `key={key}`.
spec.wrong_shape: Pour `key={key}`, il faut {expected}.
spec.wrong_value: "`key={key}` vaut « {value:.60} », mais il faut {expected}."
