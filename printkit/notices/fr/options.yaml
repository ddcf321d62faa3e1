# Traduit par un modèle de langage. Les explications sont dans ../en/options.yaml.
no_effect: "`{name}` est sans effet avec les autres options, et n’a pas été pris en compte."
empty_list: C’est vide. Donnez un ou plusieurs noms, séparés par des virgules.
limits: Il faut une valeur de {least:,} à {most:,}, et non {given}.
length_limits: Il faut une valeur de {least:g} mm à {most:g} mm, et non {given}.
not_flag: Il faut True ou False.
not_integer: Il faut un nombre entier, et non « {given:.80} ».
not_text: Il faut du texte, et non {given:.80}.
not_function: Il faut une fonction.
wrong_ending: Le nom {output} ne convient pas au format {format}. Terminez-le par .{format}.
