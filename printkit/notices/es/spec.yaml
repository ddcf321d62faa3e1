# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/spec.yaml.
unknown_key: "clave desconocida: «{name}». {suggestion}"
decimal_comma: Entre llaves, escribe los decimales con punto.
missing_key: falta la clave «{key}».
invalid: el valor de «{key}» no es válido.
problem: "«{key}»: {problem}"
not_single: se espera un solo valor. Si empieza por un corchete o una llave, ponlo entre comillas rectas.
wrong_value: en «{key}» pone «{value:.60}», pero se espera {expected}.
wrong_shape: en «{key}» se espera {expected}.
expect_text: un texto. Si lleva dos puntos o empieza por un corchete o una llave, ponlo entre comillas rectas
expect_integer: un número entero
expect_number: un número
expect_finite: un número finito
expect_flag: yes o no
expect_list: una lista
expect_mapping: "una serie de líneas «clave: valor»"
expect_choice: "{choices:'or'}"
expect_at_least: un valor mayor o igual que {ge:g}
expect_at_most: un valor menor o igual que {le:g}
expect_above: un valor mayor que {gt:g}
expect_below: un valor menor que {lt:g}
expect_more_items: una lista de al menos {min_length:#item}
expect_fewer_items: una lista de {max_length:#item} como máximo
expect_longer_text: un texto de al menos {min_length:#character}
expect_shorter_text: un texto de {max_length:#character} como máximo
expect_pattern: un texto que siga el patrón «{pattern}»
