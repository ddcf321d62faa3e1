# Traduit par un modèle de langage. Les explications sont dans ../en/series.yaml.
volumes_missing:
  one: >-
    Le volume {volume} pourrait reprendre une grille du volume {missing:and}, dont {folder} n’a aucun relevé sous ce
    titre ou ce nom de fichier. Indiquez son PDF ou son fichier de grilles dans `exclude`. S’il n’existe pas encore,
    créez-le d’abord.
  other: >-
    Le volume {volume} pourrait reprendre une grille des volumes {missing:and}, dont {folder} n’a aucun relevé sous
    ce titre ou ce nom de fichier. Indiquez le PDF ou le fichier de grilles de chacun dans `exclude`. Créez d’abord
    ceux qui n’existent pas encore.
book_volumes_missing: >-
  {problem} Pour accepter le risque d’un doublon avec un volume perdu, mettez `first_volume={volume}`.
weeks_missing: >-
  La semaine {volume} pourrait reprendre une grille, car il manque dans {folder} des semaines précédentes de ce titre
  ({missing:and}).
  Créez-les d’abord, ou indiquez leurs PDF dans `exclude`. Pour accepter ce risque, mettez `first_volume={volume}`.
recorded: Ses grilles sont consignées dans {folder}. Gardez ce dossier, pour qu’aucun autre volume ne les reprenne.
made_again: Ce sont les mêmes grilles que la dernière fois pour le volume {volume}. Pour en avoir de nouvelles, indiquez `volume={next}`.
isbn_taken: Cet ISBN est celui du volume {volume} et n’est donc pas imprimé. Chaque volume doit avoir le sien.
changed: Une autre opération a modifié les relevés de {folder} entre-temps. Recommencez.
damaged: >-
  Ce relevé d’un volume est endommagé. Remplacez-le par une copie. Ou retirez-le, et indiquez le PDF de ce volume
  dans `exclude` en créant le suivant.
newer_format: Ce relevé est au format {format}, d’un printkit plus récent. Mettez printkit à jour pour le lire.
too_many: Un volume ou un projet conserve ses grilles, et en accepte donc au plus {most:,}, et non {count:,}.
no_next_volume: Seuls un livre ou des feuilles de grilles ont un volume suivant.
section_ruled_out: "`exclude` ou un autre volume écarte toutes les grilles de cette section. Indiquez-en d’autres."
part_ruled_out: "`exclude` ou un autre volume écarte {count:,} des {total:,} grilles de cette section."
excluded_yaml: >-
  {name} décrit un livre, mais ne contient pas ses grilles. Dans `exclude`, indiquez le PDF qui en est issu, ou le
  fichier NOM{ending} qui l’accompagne.
no_list: >-
  {file} ne contient pas de grilles. Si c’est un livre pour un service d’impression, elles sont dans {list} : placez
  ce fichier à côté, ou indiquez le zip d’origine.
in_excluded: "{problem}"
in_zip: "Dans {file} : {problem}"
empty_zip: "{file} ne contient pas de grilles. Indiquez le zip d’un livre ou de feuilles en PDF, en texte ou en JSON."
large_zip: >-
  Décompressé, {file} dépasse {megabytes:,} Mo. Décompressez-le, et indiquez les fichiers qui contiennent les
  grilles.
bad_zip: "{file} ne se lit pas comme un zip. Décompressez-le, et indiquez les fichiers qui contiennent les grilles."
