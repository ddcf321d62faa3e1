# Traduit par un modèle de langage. Les explications sont dans ../en/yaml.yaml.
not_a_mapping: "il faut une suite de lignes « clé: valeur »."
syntax: >-
  ce n’est pas du YAML valide. Vérifiez l’indentation, et mettez entre "guillemets" tout texte contenant
  un deux-points, un crochet ou une accolade.
control_character: un caractère de contrôle gêne la lecture. Ressaisissez la ligne.
tab: une tabulation n’est pas permise ici. Utilisez des espaces.
taken_for_comment: YAML prend {text} pour un commentaire. Mettez toute la valeur entre guillemets, comme dans "{text}".
no_anchor: "*{name} ne désigne aucune &ancre. Mettez entre guillemets droits tout texte qui commence par *."
tag: Les balises YAML ne sont pas prises en charge. Mettez entre guillemets droits tout texte qui commence par « ! ».
key_not_text: une clé doit être un simple mot.
duplicate_key: la clé « {name} » figure déjà à la ligne {first}. N’en gardez qu’une.
too_many_values: la limite de {most:,} valeurs est dépassée, alias compris.
too_much_text: ce que répètent les alias dépasse la limite de {most:,} caractères.
too_deep: l’imbrication dépasse la limite de {most} niveaux.
