# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/kits.yaml.
needs_own_cards: >-
  {title} braucht zum Austeilen seine eigenen Karten. `{name}` geht daher nur bei einem Kartensatz, nicht beim
  Spielset.
lacks_part: "Das Spielset für {title} hat keinen Teil „{part:@}“. Es besteht aus: {parts:@and}."
needs_play: >-
  Das Spielset für {title} hat keinen Teil „{part:@}“. Dafür braucht es eine Patience, deren Regeln in „play“
  stehen. Es besteht aus: {parts:@and}.
nothing_to_print: Nichts von dem, was bei `parts` gewählt ist, lässt sich erstellen.
part_left_out: Der Teil „{part:@}“ fehlt im Spielset. {reason}
no_rules_card: >-
  Das Spielset hat keine Regelkarte, weil ihr Text nicht auf Karten von {size:@} passt. Wähle dafür bei `size` ein
  größeres Format.
no_starter_deals: >-
  Das Spielset hat keine Partien für den Einstieg, weil der simulierte Spieler keine der ersten {tried} Partien von
  {title} gewonnen hat. Versuche printkit deals, das länger sucht.
example_is_illegal: das Beispiel wird als erlaubt gezeigt, aber „play“ verbietet es. {reason}
example_is_legal: >-
  das Beispiel wird als verboten gezeigt, aber „play“ erlaubt es. Geht es um einen anderen Stapel, nenne ihn mit
  „place“.
sign_is_wrong: das Zeichen „{sign}“ zeigt etwas, das „play“ bei diesem Platz nicht erlaubt.
sequence_is_illegal: „play“ erlaubt bei diesem Platz diese Karten nicht in dieser Reihenfolge. {reason}
inherited_picture: >-
  das widerspricht dem Bild, das das Spiel als „{path}“ erbt. Schreibe dort ein eigenes, und achte darauf, dass auch
  „text“ in den Regeln dazu passt.
paper_too_small: >-
  Der Teil „{part:@}“ lässt sich nicht auf Papier von {paper:@} verteilen. Wähle bei `paper` ein größeres Format.
no_drawing: für „{key}“ gibt es kein „{name}“. {suggestion}
unused_word: nichts verwendet das Wort „{name}“. {suggestion}
several_heres: nur ein Platz in „to“ kann „{word}“ sein.
no_place_with_suit: keiner der Plätze „{place}“ hat die Sorte „{suit}“.
