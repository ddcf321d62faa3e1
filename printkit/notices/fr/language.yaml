# Traduit par un modèle de langage. Les explications sont dans ../en/language.yaml.
no_message: aucun message ne s’appelle « {name} ». {suggestion}
missing_messages: >-
  Il manque à {file} {missing:,} des {total:#message}, comme « {name} ». Ce qui manque est pris dans {fallback}.
unknown_locale: >-
  « {locale:.40} » n’est pas un code de langue connu. Donnez un code comme it ou pt-BR, ou celui d’une langue aux
  mêmes pluriels.
bad_spine: « spine » doit valoir down ou up, selon le sens de lecture.
bad_letters: "« letters » doit avoir cette forme : {{A: A, J: B, Q: D, K: K}}."
bad_letter: « {rank} » doit faire une ou deux lettres.
shared_letter: chaque valeur doit avoir sa propre lettre, or ce sont {letters:and}.
unused: « {name} » n’est imprimé nulle part.
unused_typo: « {name} » n’est imprimé nulle part. Vouliez-vous dire « {nearest} » ?
not_a_group: « {name} » doit contenir des messages, comme « {example} ».
not_a_list: « {name} » doit être une liste de {count}, comme en anglais.
not_text: >-
  « {name} » doit être du texte. S’il contient un deux-points ou commence par un crochet ou une accolade, mettez-le
  entre guillemets droits.
not_plural: « {name} » ne varie pas avec le nombre, et n’a donc pas de formes de pluriel.
needs_other: « {name} » demande la forme « other », et peut aussi avoir {forms:or}.
unknown_form: « {form} » n’est pas une forme de pluriel. {suggestion}
unknown_blank: « {name} » n’a pas de variable {{{blank:.40}}}. {suggestion}
no_blanks: « {name} » n’a pas de variable {{{blank:.40}}}, ni aucune autre.
blank_left_out: « {name} » omet {{{blank}}}, qui figure en anglais.
lone_brace: "dans « {name} », une accolade est seule. Une variable s’écrit ainsi : {{name}}."
