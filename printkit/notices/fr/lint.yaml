# Traduit par un modèle de langage. Les explications sont dans ../en/lint.yaml.
no_box_to_remove: il n’y a pas de cadre « {name} » à retirer. {suggestion}
misspelt_box: « {name} » est un nouveau cadre, posé sur les autres. Vouliez-vous dire « {close} » ?
unplaced_box: >-
  « {name} » est un nouveau cadre, qui couvrirait toute la page. Vouliez-vous dire « {close} » ? Sinon, donnez-lui
  un autre nom.
orphaned_box: le cadre « {name} » n’apparaît jamais, car un cadre qui le contient a été retiré.
misspelt_blank: >-
  {text} n’est pas une variable. Vouliez-vous dire {{{close}}} ? Pour imprimer une accolade, écrivez &#123;.
hidden_word: le mot « {name} » est sans effet, car printkit donne à ce nom sa propre valeur.
unused_word: rien n’utilise le mot « {name} ».
unused_shape: aucun cadre n’a la forme « {name} ».
unused_icon: "l’icône « {name} » n’est dans le texte d’aucun cadre, et aucun n’a « markup: yes »."
unused_length: aucun cadre n’a la longueur « {name} ».
unused_pips: aucun cadre n’a la disposition de symboles « {name} ».
with_suggestion: "{problem} {suggestion}"
unused_key: "cadre « {box} » : « {key} » est sans effet, car {reason}"
not_for_cases: un cas ne peut pas changer cette clé. Écrivez-la sur le cadre lui-même.
needs_text: cette clé ne vaut que pour un cadre qui a son propre texte.
needs_something_to_align: cette clé ne vaut que pour un cadre avec du texte, « stack » ou « aspect ».
needs_children: cette clé ne vaut que pour un cadre qui en contient d’autres.
needs_stack: cette clé ne vaut que pour un cadre avec « stack » ou « columns ».
needs_columns: cette clé ne vaut que pour un cadre avec « columns ».
needs_content: cette clé ne vaut que pour un cadre qui a un contenu.
needs_paint: cette clé ne vaut que pour un cadre avec « fill » ou « stroke ».
needs_stroke: cette clé ne vaut que pour un cadre avec « stroke ».
needs_field: cette clé ne vaut que pour un cadre avec « field ».
needs_picture: cette clé ne vaut que pour un cadre avec « picture ».
overruled: "« {other} » l’emporte. Écrivez « {other}: null » pour l’annuler."
no_corners: seule la forme « box » a des coins à arrondir.
fixed_height: le cadre a une hauteur fixe, avec « height ».
already_placed: "{others:'and'} placent déjà le cadre."
not_a_page_number: un lien mène à une page du même fichier, et demande donc son numéro.
unknown_pips: la maquette n’a pas de « {name} » dans « pips ». {suggestion}
not_a_sibling: « {name} » n’est pas un autre cadre du même parent.
unused_theme_colour: rien dans ces pages n’a la couleur « {name} ». {suggestion}
unused_theme_length: rien dans ces pages n’a la longueur « {name} ». {suggestion}
text_under_smallest: >-
  « text_size » est inférieur à « smallest_text » : le texte fait donc {points:.3g} pt. Baissez aussi cette valeur.
