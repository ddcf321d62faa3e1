# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/library.yaml.
none_for_kind: Für {kind} gibt es keine Sammlung. Lass `library` weg, dann werden die Rätsel erzeugt.
other_size: Die Sammlung hat nur {size}×{size}-Gitter. Lass `library` weg, dann werden die Rätsel erzeugt.
too_few: Die Sammlung hat {found:,} Rätsel der Stufe {level:@}, nicht {wanted:,}. Nimm weniger, oder lass sie erzeugen.
too_few_left: >-
  Die Sammlung hat nur noch {found:,} Rätsel der Stufe {level:@}, nicht {wanted:,}. Nimm weniger, oder lass sie
  erzeugen.
no_such_number: Die Sammlung hat kein Rätsel {number}. Ihre Nummern gehen von 1 bis {last}.
comma_in_number: Ein Komma trennt die Nummern. Schreibe daher {number} statt {given}.
not_a_number: >-
  „{given:.40}“ ist weder eine Nummer der Sammlung noch ein Bereich. Gib Nummern und Bereiche an, etwa 1-50,73, oder
  „any“.
backwards: >-
  Der Bereich {given} läuft rückwärts. Schreibe die kleinere Nummer zuerst und kein Komma innerhalb einer Nummer.
no_numbers: Es ist keine Nummer der Sammlung angegeben. Gib Nummern und Bereiche an, etwa 1-50,73, oder „any“.
damaged: Die {kind}-Sammlung fehlt oder ist beschädigt. Installiere printkit neu.
