# Traduit par un modèle de langage. Les explications sont dans ../en/layouts.yaml.
in_box: "cadre « {box} » : {problem}"
in_word: "dans le mot « {word} » : {problem}"
unknown_box: il n’y a pas de cadre « {name} ». {suggestion}
box_in_itself: le cadre « {name} » se trouve dans lui-même, ou à plus de {most} cadres de profondeur.
empty_box: le cadre « {name} » est nouveau et n’affiche rien. {suggestion}
give_it_content: Donnez-lui du texte, un fond ou une image.
too_many_boxes: ses répétitions dépassent la limite de {most:,} cadres par page.
text_too_long: son texte dépasse la limite de {most:,} caractères.
missing_drawing: "La maquette a besoin d’un cadre avec « drawing: {name} ». Remettez-le."
unknown_name: rien ici ne s’appelle « {name} ». {suggestion}
not_a_list: « {name} » n’est pas une liste que « each » puisse parcourir.
not_a_drawing: « {name} » n’est pas un dessin.
unknown_shape: il n’y a pas de forme « {name} ». {suggestion}
unknown_icon: "Il n’y a pas d’icône « {name} », donc :{name}: s’imprime tel quel. {suggestion}"
unknown_text_colour: "{problem} Les mots de cette couleur s’impriment comme les autres."
backslash_n: \n s’imprime tel quel. Pour aller à la ligne, écrivez <br> ou faites un vrai saut de ligne.
pictures_in_working_folder: >-
  les images de « {name} » ont été trouvées dans le dossier de travail. Rangez-les à côté de ce fichier.
no_usual_length: la longueur « {name} » demande une valeur « {key} ».
not_a_length: « {text} » n’est pas une longueur. {suggestion}
write_a_number: Écrivez un nombre.
write_a_length: Écrivez un nombre et une unité (mm, cm, in ou pt), comme 3mm.
bad_sides: « {text} » doit donner une longueur, deux (verticale, horizontale) ou quatre (haut, droite, bas, gauche).
bad_leading: « {text} » doit être un nombre de {least} à {most}.
bad_repeat: « repeat » vaut « {text:.60} », mais il faut un nombre entier de 0 à {most:,}.
bad_share: « {text:.60} » doit être compris entre 0% et 100%.
bad_focus: >-
  « {text:.60} » n’est pas un cadrage. Écrivez par exemple « 50% 30% » ou « top left », suivi au besoin d’un zoom de
  1x à {most}x : « top 2x ».
