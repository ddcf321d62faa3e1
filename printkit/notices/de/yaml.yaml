# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/yaml.yaml.
not_a_mapping: "erwartet wird eine Folge von Zeilen der Form „Schlüssel: Wert“."
syntax: >-
  das ist kein gültiges YAML. Prüfe die Einrückung, und setze Text mit Doppelpunkt oder Klammer in
  "Anführungszeichen".
control_character: ein Steuerzeichen stört. Tippe die Zeile neu.
tab: ein Tabulator ist hier nicht erlaubt. Nimm Leerzeichen.
taken_for_comment: YAML hält {text} für einen Kommentar. Setze den ganzen Wert in Anführungszeichen, etwa "{text}".
no_anchor: "*{name} verweist auf keinen &Anker. Setze Text, der mit * beginnt, in gerade Anführungszeichen."
tag: YAML-Tags werden nicht unterstützt. Setze Text, der mit ! beginnt, in gerade Anführungszeichen.
key_not_text: ein Schlüssel muss ein einfaches Wort sein.
duplicate_key: der Schlüssel „{name}“ steht schon in Zeile {first}. Behalte nur einen.
too_many_values: mehr als die erlaubten {most:,} Werte, Aliasse mitgezählt.
too_much_text: Aliasse wiederholen mehr als die erlaubten {most:,} Zeichen.
too_deep: tiefer verschachtelt als die erlaubten {most} Ebenen.
