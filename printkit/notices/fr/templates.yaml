# Traduit par un modèle de langage. Les explications sont dans ../en/templates.yaml.
ambiguous: Plusieurs modèles s’appellent {name}. Demandez {names:or}.
extends_not_a_name: « extends » accepte un nom, un chemin, ou une liste de noms et de chemins.
extends_missing: il n’y a pas de fichier {parent} à étendre.
extends_circle: « extends » tourne en rond et revient à {name}.
extends_too_long: « extends » dépasse la limite de {most} fichiers.
not_translated: seuls les jeux, les maquettes et les livres tirent des mots d’une langue. Écrivez le texte lui-même.
use_games: Modifiez le fichier, puis lancez printkit kit {file}
use_starters: Modifiez les fichiers, puis lancez printkit kit {file}
use_books: Modifiez le fichier, puis lancez printkit book {file}
use_layouts: Modifiez le fichier, puis utilisez l’option `layout={file}`
use_themes: Modifiez le fichier, puis utilisez l’option `theme={file}`
use_languages: Modifiez le fichier, puis utilisez l’option `language={file}`
use_exports: Modifiez le fichier, puis utilisez l’option `export={file}`
add_language: Ajoutez `language={language}` pour les mots tirés d’autres fichiers.
inherited_boxes: Des cadres viennent de ces modèles. Pour en changer un, écrivez son nom dans votre copie.
boxes_of: "  {template} : {names:commas}"
variables_listed: Les variables et les indicateurs disponibles sont listés à la fin du fichier.
