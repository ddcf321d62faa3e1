# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/lint.yaml.
no_box_to_remove: es gibt keine Box „{name}“ zum Entfernen. {suggestion}
misspelt_box: „{name}“ ist eine neue Box, die über den anderen liegt. Meintest du „{close}“?
unplaced_box: >-
  „{name}“ ist eine neue Box, die über der ganzen Seite läge. Meintest du „{close}“? Wenn nicht, gib ihr einen
  anderen Namen.
orphaned_box: die Box „{name}“ erscheint nie, weil eine Box entfernt wurde, in der sie liegt.
misspelt_blank: "{text} ist kein Platzhalter. Meintest du {{{close}}}? Eine geschweifte Klammer druckst du mit &#123;."
hidden_word: das Wort „{name}“ hat keine Wirkung, weil printkit diesem Namen selbst einen Wert gibt.
unused_word: nichts verwendet das Wort „{name}“.
unused_shape: keine Box hat die Form „{name}“.
unused_icon: "das Symbol „{name}“ steht im Text keiner Box, und keine Box hat „markup: yes“."
unused_length: keine Box hat die Länge „{name}“.
unused_pips: keine Box hat die Symbolanordnung „{name}“.
with_suggestion: "{problem} {suggestion}"
unused_key: "Box „{box}“: „{key}“ hat keine Wirkung, denn {reason}"
not_for_cases: ein Fall kann es nicht ändern. Schreibe es an die Box selbst.
needs_text: es gilt nur für eine Box mit eigenem Text.
needs_something_to_align: es gilt nur für eine Box mit Text, „stack“ oder „aspect“.
needs_children: es gilt nur für eine Box, die Boxen enthält.
needs_stack: es gilt nur für eine Box mit „stack“ oder „columns“.
needs_columns: es gilt nur für eine Box mit „columns“.
needs_content: es gilt nur für eine Box mit Inhalt.
needs_paint: es gilt nur für eine Box mit „fill“ oder „stroke“.
needs_stroke: es gilt nur für eine Box mit „stroke“.
needs_field: es gilt nur für eine Box mit „field“.
needs_picture: es gilt nur für eine Box mit „picture“.
overruled: "„{other}“ hat Vorrang. Mit „{other}: null“ hebst du das auf."
no_corners: nur die Form „box“ hat Ecken zum Abrunden.
fixed_height: die Box hat mit „height“ eine feste Höhe.
already_placed: "{others:'and'} legen die Lage der Box schon fest."
not_a_page_number: ein Link führt zu einer Seite derselben Datei und braucht daher deren Nummer.
unknown_pips: unter „pips“ hat das Layout kein „{name}“. {suggestion}
not_a_sibling: „{name}“ ist keine andere Box in derselben übergeordneten Box.
unused_theme_colour: nichts auf diesen Seiten hat die Farbe „{name}“. {suggestion}
unused_theme_length: nichts auf diesen Seiten hat die Länge „{name}“. {suggestion}
text_under_smallest: >-
  „text_size“ liegt unter „smallest_text“, daher hat die Schrift {points:.3g} pt. Verringere auch diesen Wert.
