# Traduit par un modèle de langage. Les explications sont dans ../en/tables.yaml.
no_rows: il n’y a aucune ligne sous les en-têtes. Mettez d’abord les en-têtes, puis une ligne par carte.
no_headings: >-
  aucun en-tête n’est reconnu : chaque ligne est donc une carte, avec {names:and}. {advice} S’il n’en a pas,
  `columns={order}` nomme les colonnes dans l’ordre. Un fichier de jeu a pour cela la clé « columns ».
name_headings: Si le tableau a des en-têtes, indiquez leur rôle, comme dans `columns={pairs}`.
retype_headings: Si le tableau a des en-têtes, remplacez-les par front et back.
title: les cellules fusionnées au-dessus de la ligne {row} sont prises pour un titre, et omises.
rows_above_headings: les en-têtes sont à la ligne {row}, et ce qui précède est omis.
repeated_heading: "{count} colonnes ont l’en-tête « {name} ». Donnez à chacune le sien."
no_heading: une colonne sans en-tête est omise. Donnez-lui-en un.
extra_cells: >-
  la ligne a plus de cellules qu’il n’y a d’en-têtes ({count}). Donnez un en-tête à chaque colonne, et mettez entre
  "guillemets" toute cellule qui contient le séparateur.
mixed_columns: >-
  « {entry:.60} » doit être, comme les autres, un en-tête suivi de son rôle, par exemple Espagnol=front. Pour un
  tableau sans en-têtes, ne donnez que des noms, comme front,back.
no_such_heading: "`columns` nomme l’en-tête « {name:.60} », absent du tableau. {suggestion}"
too_many_rows: le tableau dépasse la limite de {most:,} lignes. Supprimez celles qui ne contiennent pas de cartes.
too_many_columns: la cellule {cell} est au-delà de la limite de {most} colonnes. Supprimez-la.
too_many_cells: le tableau dépasse la limite de {most:,} cellules remplies.
too_many_numbers: le tableau a trop de nombres à mettre en forme. Copiez les cartes dans un nouveau classeur.
too_much_text: les cellules dépassent au total la limite de {most:,} caractères.
csv_has_no_sheets: le fichier est du texte brut, et n’a donc pas de feuille « {name} ». Retirez cette indication.
cell_too_long: une cellule dépasse la limite de {most:,} caractères, ou n’a pas de guillemet fermant.
unclosed_quote: une cellule qui commence par " doit finir de même. À l’intérieur, doublez chaque ".
not_text: >-
  {file} n’est pas du texte brut, ou son encodage est inhabituel. Enregistrez-le en UTF-8, ou indiquez `encoding`.
encoding_taken: >-
  le fichier n’est pas en Unicode. Lu en {name}, il donne « {example:.40} ». Si c’est faux, enregistrez-le en UTF-8,
  ou indiquez `encoding`.
wrong_encoding: "{file} n’est pas du texte brut en {name}. Changez `encoding`, ou enregistrez-le en UTF-8."
unknown_encoding: il n’y a pas d’encodage « {name:.60} » pour les tableaux. {suggestion}
anki_media: >-
  les sons et les images sont omis, car Anki garde ces fichiers pour lui. Pour imprimer des images, nommez-les dans
  une colonne « picture ».
old_format: le fichier a un mot de passe, ou un format ancien. Enregistrez-le en .xlsx ou en .csv, sans mot de passe.
damaged: le fichier est endommagé, ou n’est pas un classeur. Réenregistrez-le en .xlsx, .ods ou .csv.
too_large: décompressé, le fichier dépasse la limite de {megabytes} Mo. Copiez les cartes dans un nouveau classeur.
too_many_nodes: >-
  décompressé, le fichier dépasse la limite de {most:,} éléments XML. Copiez les cartes dans un nouveau classeur.
sheet_count: le fichier a {count:#sheet}, or il en faut de {least} à {most}.
several_sheets: >-
  le fichier a plusieurs feuilles. Choisissez {names:'or'} avec `sheet`, ou avec la clé « sheet » d’un fichier de
  jeu.
sheet_chosen: la feuille « {name} » est utilisée, et non {others:'and'}. Choisissez-en une autre avec `sheet`.
encoding_ignored: "`encoding` est sans effet sur un classeur."
error_cell: la cellule {cell} affiche l’erreur {error:.20}. Corrigez sa formule.
no_result: >-
  la formule en {cell} n’a pas de résultat enregistré. Ouvrez le fichier dans un tableur, laissez-le recalculer,
  puis enregistrez.
unformatted_date: >-
  le fichier ne dit pas comment écrire cette date : elle s’imprime donc comme 4 Mar 2026. Pour changer cela,
  donnez-lui un format de date. Si vous avez saisi une fraction comme 1/2, mettez la cellule au format texte et
  ressaisissez-la.
hidden_rows:
  one: la ligne {rows:and} est masquée, et donc omise.
  other: les lignes {rows:and} sont masquées, et donc omises.
hidden_columns:
  one: la colonne {names:'and'} est masquée, et donc omise.
  other: les colonnes {names:'and'} sont masquées, et donc omises.
