# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/language.yaml.
no_message: kein Text heißt „{name}“. {suggestion}
missing_messages: >-
  {file} ist unvollständig: Es gibt {total:#message}, davon fehlen {missing:,}, etwa „{name}“. Was fehlt, kommt aus
  {fallback}.
unknown_locale: >-
  „{locale:.40}“ ist kein bekannter Sprachcode. Gib einen wie it oder pt-BR an, oder den einer Sprache mit denselben
  Pluralformen.
bad_spine: „spine“ muss down oder up sein, je nach Leserichtung.
bad_letters: "„letters“ muss so aussehen: {{A: A, J: B, Q: D, K: K}}."
bad_letter: „{rank}“ muss aus einem oder zwei Buchstaben bestehen.
shared_letter: jeder Wert braucht einen eigenen Buchstaben, angegeben sind aber {letters:and}.
unused: „{name}“ wird nirgends gedruckt.
unused_typo: „{name}“ wird nirgends gedruckt. Meintest du „{nearest}“?
not_a_group: „{name}“ muss Texte enthalten, etwa „{example}“.
not_a_list: „{name}“ muss wie im Englischen eine Liste der Länge {count} sein.
not_text: >-
  „{name}“ muss Text sein. Enthält er einen Doppelpunkt oder beginnt er mit einer Klammer, setze ihn in gerade
  Anführungszeichen.
not_plural: „{name}“ ist für jede Anzahl gleich und hat keine Pluralformen.
needs_other: „{name}“ braucht die Form „other“ und darf auch {forms:or} haben.
unknown_form: „{form}“ ist keine Pluralform. {suggestion}
unknown_blank: „{name}“ hat keinen Platzhalter {{{blank:.40}}}. {suggestion}
no_blanks: „{name}“ hat keinen Platzhalter {{{blank:.40}}} und auch sonst keinen.
blank_left_out: In „{name}“ fehlt {{{blank}}}, das im Englischen vorkommt.
lone_brace: "in „{name}“ steht eine geschweifte Klammer allein. Ein Platzhalter sieht so aus: {{name}}."
