# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/spec.yaml.
unknown_key: unbekannter Schlüssel „{name}“. {suggestion}
decimal_comma: Schreibe Dezimalzahlen in geschweiften Klammern mit Punkt.
missing_key: der Schlüssel „{key}“ fehlt.
invalid: „{key}“ ist ungültig.
problem: "„{key}“: {problem}"
not_single: hier gehört ein einzelner Wert hin. Beginnt er mit einer Klammer, setze ihn in gerade Anführungszeichen.
wrong_value: "Bei „{key}“ steht „{value:.60}“. Erwartet wird: {expected}."
wrong_shape: "Für „{key}“ wird erwartet: {expected}."
expect_text: Text. Enthält er einen Doppelpunkt oder beginnt er mit einer Klammer, setze ihn in gerade Anführungszeichen
expect_integer: eine ganze Zahl
expect_number: eine Zahl
expect_finite: eine endliche Zahl
expect_flag: yes oder no
expect_list: eine Liste
expect_mapping: "eine Folge von Zeilen der Form „Schlüssel: Wert“"
expect_choice: "{choices:'or'}"
expect_at_least: mindestens {ge:g}
expect_at_most: höchstens {le:g}
expect_above: mehr als {gt:g}
expect_below: weniger als {lt:g}
expect_more_items: eine Liste, die mindestens {min_length:#item} hat
expect_fewer_items: eine Liste, die höchstens {max_length:#item} hat
expect_longer_text: Text mit mindestens {min_length:#character}
expect_shorter_text: Text mit höchstens {max_length:#character}
expect_pattern: Text nach dem Muster „{pattern}“
