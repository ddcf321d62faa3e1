# Traduit par un modèle de langage. Les explications sont dans ../en/projects_folder.yaml.
not_a_folder: "{path} ne peut pas être un dossier de projets, car un fichier occupe sa place. Choisissez-en un autre."
not_found: Aucun projet ne s’appelle « {name:.130} ». Il a peut-être été déplacé ou renommé hors de printkit.
deleted: Le projet « {name} » a été supprimé. Vous pouvez le restaurer sur l’écran d’accueil.
not_deleted: Ce projet a déjà été restauré, ou supprimé définitivement.
name_taken: Un autre projet s’appelle déjà « {name} ». Choisissez un autre nom.
name_empty: Le nom d’un projet doit contenir une lettre ou un chiffre.
name_unreadable: Le nom est dans un encodage inconnu. Changez-le.
name_not_text: Le nom de {file} ne peut pas figurer dans un zip. Choisissez-en un plus simple.
zip_damaged: >-
  « {name} » est endommagé, ou n’est pas un zip. Demandez une autre copie, ou recompressez le dossier du projet.
zip_without_project: >-
  « {name} » ne contient pas de projet, car il y manque {file}. Pour utiliser ses fichiers, décompressez-le et
  déposez-les ici.
zip_leads_outside: « {name} » n’a pas été importé, car son élément « {entry:.80} » désigne un endroit hors du projet.
zip_has_password: « {name} » a un mot de passe. Décompressez-le vous-même dans le dossier de vos projets.
zip_unusual: « {name} » est compressé de façon inhabituelle. Décompressez-le vous-même dans le dossier de vos projets.
zip_too_large: >-
  « {name} » contient plus de {megabytes:,} Mo. Si vous lui faites confiance, décompressez-le vous-même dans le
  dossier de vos projets.
zip_too_many: >-
  « {name} » contient plus de {most:,} fichiers. Si vous lui faites confiance, décompressez-le vous-même dans le
  dossier de vos projets.
