# Traduit par un modèle de langage. Les explications sont dans ../en/projects.yaml.
not_a_project: >-
  {folder} n’est pas un projet : il y manque {file}. Un projet se crée dans l’application, ou avec `save`.
newer_format: Ce projet est au format {format}, d’un printkit plus récent. Mettez printkit à jour pour l’ouvrir.
exists: "{folder} est déjà un projet. Modifiez son project.yaml, ou enregistrez dans un autre dossier."
file_in_the_way: "{file} existe déjà, avec un autre contenu. Enregistrez le projet dans un autre dossier."
saved: Le projet {folder} est enregistré. Refaites-le avec « printkit make », ou importez-le dans l’application.
