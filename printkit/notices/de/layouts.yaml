# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/layouts.yaml.
in_box: "Box „{box}“: {problem}"
in_word: "im Wort „{word}“: {problem}"
unknown_box: es gibt keine Box „{name}“. {suggestion}
box_in_itself: die Box „{name}“ liegt in sich selbst oder mehr als {most} Boxen tief.
empty_box: die Box „{name}“ ist neu und zeigt nichts. {suggestion}
give_it_content: Gib ihr Text, eine Füllung oder ein Bild.
too_many_boxes: die Wiederholungen ergeben mehr als die erlaubten {most:,} Boxen pro Seite.
text_too_long: der Text ist länger als die erlaubten {most:,} Zeichen.
missing_drawing: "Das Layout braucht eine Box mit „drawing: {name}“. Füge sie wieder ein."
unknown_name: hier heißt nichts „{name}“. {suggestion}
not_a_list: „{name}“ ist keine Liste, die „each“ durchlaufen könnte.
not_a_drawing: „{name}“ ist keine Zeichnung.
unknown_shape: es gibt keine Form „{name}“. {suggestion}
unknown_icon: "Es gibt kein Symbol „{name}“, daher wird :{name}: gedruckt, wie es dasteht. {suggestion}"
unknown_text_colour: "{problem} Die Wörter in dieser Farbe werden wie der Rest gedruckt."
backslash_n: \n wird gedruckt, wie es dasteht. Für eine neue Zeile schreibe <br> oder brich die Zeile selbst um.
pictures_in_working_folder: Bilder für „{name}“ wurden im Arbeitsordner gefunden. Lege sie neben diese Datei.
no_usual_length: die Länge „{name}“ braucht einen Wert für „{key}“.
not_a_length: „{text}“ ist keine Länge. {suggestion}
write_a_number: Schreibe eine Zahl.
write_a_length: Schreibe eine Zahl mit Einheit (mm, cm, in oder pt), etwa 3mm.
bad_sides: „{text}“ muss eine Länge sein, zwei (senkrecht, waagerecht) oder vier (oben, rechts, unten, links).
bad_leading: „{text}“ muss eine Zahl von {least} bis {most} sein.
bad_repeat: „repeat“ ist „{text:.60}“, muss aber eine ganze Zahl von 0 bis {most:,} sein.
bad_share: „{text:.60}“ muss zwischen 0% und 100% liegen.
bad_focus: >-
  „{text:.60}“ ist kein Bildausschnitt. Schreibe etwa „50% 30%“ oder „top left“, auf Wunsch mit einem Zoom von 1x
  bis {most}x dahinter: „top 2x“.
