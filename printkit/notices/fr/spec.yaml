# Traduit par un modèle de langage. Les explications sont dans ../en/spec.yaml.
unknown_key: "clé inconnue : « {name} ». {suggestion}"
decimal_comma: Entre accolades, écrivez les décimales avec un point.
missing_key: il manque la clé « {key} ».
invalid: la valeur de « {key} » n’est pas valide.
problem: "« {key} » : {problem}"
not_single: >-
  il faut une seule valeur. Si elle commence par un crochet ou une accolade, mettez-la entre guillemets droits.
wrong_value: « {key} » vaut « {value:.60} », mais il faut {expected}.
wrong_shape: pour « {key} », il faut {expected}.
expect_text: >-
  du texte. S’il contient un deux-points ou commence par un crochet ou une accolade, mettez-le entre guillemets
  droits
expect_integer: un nombre entier
expect_number: un nombre
expect_finite: un nombre fini
expect_flag: yes ou no
expect_list: une liste
expect_mapping: "des lignes « clé: valeur »"
expect_choice: "{choices:'or'}"
expect_at_least: au moins {ge:g}
expect_at_most: au plus {le:g}
expect_above: plus de {gt:g}
expect_below: moins de {lt:g}
expect_more_items: une liste d’au moins {min_length:#item}
expect_fewer_items: une liste d’au plus {max_length:#item}
expect_longer_text: un texte d’au moins {min_length:#character}
expect_shorter_text: un texte d’au plus {max_length:#character}
expect_pattern: un texte conforme au motif « {pattern} »
