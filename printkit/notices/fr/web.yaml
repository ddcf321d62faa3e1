# Traduit par un modèle de langage. Les explications sont dans ../en/web.yaml.
port_in_use: Le port {port} est occupé. Choisissez-en un autre, ou retirez `port` pour en obtenir un libre.
port_not_allowed: Le port {port} n’est pas autorisé. Choisissez-en un autre, ou retirez `port` pour en obtenir un libre.
foreign_page: printkit ne répond qu’à ses propres pages.
no_secret: Cette adresse est incomplète ou périmée. Relancez printkit web, qui ouvrira la bonne.
running_on_another_port: >-
  printkit tourne déjà pour ces projets, sur le port {port}. Retirez `port` pour l’ouvrir, ou arrêtez-le d’abord.
new_address: >-
  L’adresse a changé, car printkit utilise un autre port que la dernière fois. Les anciens onglets et favoris n’y
  mènent plus. Vos projets enregistrés sont tous là.
address_lost: printkit tourne déjà pour ces projets, mais son adresse est perdue. Arrêtez-le, puis relancez-le.
cannot_keep_address: "printkit n’a pas pu conserver son adresse dans {folder} : {reason}."
http_error: "{reason}."
built_in_file: "{name} (intégré)"
not_json: La requête n’est pas un objet JSON que printkit sait lire.
request_too_large: Les choix et les textes dépassent la limite de {megabytes} Mo.
wrong_type: Dans la requête, « {name} » doit être de type {type}.
bad_card_side: Dans la requête, « card » doit valoir front ou back.
bad_view: Dans la requête, « page » et « width » doivent être des nombres entiers.
unknown_option: Il n’y a pas d’option « {name:.80} » ici.
required_option: Renseignez d’abord `{name}`.
not_text_or_number: Il faut du texte ou un nombre.
hidden_character: Le caractère invisible U+{number:04X} s’y trouve. Retirez-le.
no_pages: Il n’y a aucune page à afficher.
bad_file_name: "{name} ne peut pas servir ici de nom de fichier. Choisissez-en un plus simple."
file_removed: Un fichier a été retiré.
download_gone: Ce fichier n’est plus là. Appuyez de nouveau sur « Télécharger ».
preview_gone: Cet aperçu n’est plus là. Changez quelque chose pour le recréer.
worker_lost: Le travail s’est interrompu, peut-être faute de mémoire. Essayez quelque chose de plus petit.
out_of_memory: printkit a manqué de mémoire. Essayez avec moins de grilles, ou des images plus petites.
temporary_folder: "printkit n’a pas pu utiliser son dossier temporaire : {reason}."
internal_error: printkit a échoué à cause d’une erreur interne. Les détails sont dans le terminal.
unknown_book_key: "clé inconnue pour un livre : « {name} ». {suggestion}"
not_sections: "« {name} » doit être une liste, comme [{{kind: cardoku, count: 10}}]."
not_mapping: "« {name} » doit se composer de lignes « clé: valeur »."
not_text: >-
  « {name} » doit être du texte. S’il contient un deux-points ou commence par un crochet ou une accolade, mettez-le
  entre guillemets droits.
answers_left_off: "Ceci n’est pas parmi les cartes à placer, et reste donc hors de la grille : {answers:and}."
answer_in_cell: « {answer} » en {cell} de la grille {number}
