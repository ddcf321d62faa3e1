# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/puzzles.yaml.
row: Zeile {number}
column: Spalte {letter}
no_such_size: Ein {kind}-Gitter ist {sizes:or} groß, nicht {size}×{size}.
impossible: Das Rätsel hat keine Lösung.
impossible_because: Das Rätsel hat keine Lösung. {reason}
ambiguous: Das Rätsel hat mehr als eine Lösung. Lege eine weitere Karte ins Gitter.
undecided: Das Rätsel ist zu offen, um es zu beurteilen. Lege mehr Karten ins Gitter.
wrong_cell_count: Ein {kind}-Gitter hat {allowed:or} Felder, nicht {found}.
no_such_clue: "{kind} kennt keine Vorgabe „{clue}“."
wrong_clue_count: Ein {kind}-Gitter hat {size} Vorgaben je Richtung, nicht {found}.
given_outside_deck: "{card} liegt in {cell}, aber ein {size}×{size}-{kind} verwendet nur {low} bis {high}."
listed_outside_deck: >-
  {card} ist unter den zu legenden Karten, aber ein {size}×{size}-{kind} verwendet nur {low} bis {high}.
used_twice: "{card} kommt zweimal vor, in {first} und {second}."
cards_clash: "{card} in {cell} und {other} in {other_cell} verstoßen zusammen gegen eine Regel."
given_and_listed: "{card} liegt in {cell} und ist zugleich unter den zu legenden Karten."
listed_twice: "{card} steht zweimal unter den zu legenden Karten."
too_few_cards:
  one: Das Gitter hat 1 leeres Feld, aber nur {cards:#card} zum Legen.
  other: Das Gitter hat {count:,} leere Felder, aber nur {cards:#card} zum Legen.
wrong_card: "{card} gehört nicht in {cell}."
no_kind: "Gib die Art des Rätsels an: {kinds:or}."
other_kind: Rätsel {number} in {file} ist ein {found}, kein {wanted}. Lass die Art weg, um alle zu nehmen.
beside_source: "`source` legt die Rätsel schon fest. Lass daher `{name}` weg."
beside_library: "`library` mit Nummern legt die Rätsel schon fest. Lass daher `{name}` weg."
fewer_than_listed: Diese Gitter und Stufen brauchen mindestens {least} Rätsel, von jedem eines, nicht {count}.
all_excluded: "`exclude` oder ein anderer Band schließt alle gewünschten Rätsel aus."
some_excluded: "`exclude` oder ein anderer Band schließt {excluded:,} der {total:,} gewünschten Rätsel aus."
none_generated: Aus {grids:,} Gittern entstand kein {kind} der Stufe {level:@}. Versuche einen anderen Startwert.
keep_repeating: Es entstehen immer wieder dieselben {size}×{size}-{kind}-Rätsel der Stufe {level:@}. Nimm weniger.
worker_stopped: >-
  Ein Arbeitsprozess wurde vorzeitig beendet. Versuche es mit nur einem. Ein Skript, das mehrere nutzt, muss seine
  Rätsel unter "if __name__ == '__main__':" erzeugen.
