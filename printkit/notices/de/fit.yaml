# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/fit.yaml.
try: "{problem} Das kann helfen: {suggestions:or}."
text: Selbst in {points:.3g} pt braucht „{text}“ mehr Platz, als {part} bietet ({room:@}).
content: Mit Schrift in {points:.3g} pt braucht der Inhalt mehr Platz, als {part} bietet ({room:@}).
text_in_box: "Box „{box}“: Selbst in {points:.3g} pt braucht „{text}“ mehr Platz, als {part} bietet ({room:@})."
content_in_box: >-
  Box „{box}“: Mit Schrift in {points:.3g} pt braucht der Inhalt mehr Platz, als {part} bietet ({room:@}).
other_sizes: die Maße in diesem Layout ändern
shorter_text: den Text kürzen
shorter: "{change} kürzen"
lower: "{change} verringern"
larger: bei {change} ein größeres Format wählen
smaller_type: bei {change} eines mit kleinerer Schrift wählen
another: "{change} ändern"
without: "{change} weglassen"
