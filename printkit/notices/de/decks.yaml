# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/decks.yaml.
no_such_card: In diesem Kartensatz heißt keine Karte, keine Sorte und kein Wert „{name:.80}“. {suggestion}
ambiguous_card: „{name}“ kann {cards:or} sein. Gib an, welche Karte du meinst.
several_cards: „{name}“ steht für mehrere Karten. Nenne eine, etwa „{example}“.
no_suits_to_colour: "{title} hat keine Sorten, für die `colours` gelten könnte. Nimm eine Spalte „colour“ oder `theme`."
coloured_by_theme: "{title} bekommt seine Farben nur vom Design. Nimm `theme` statt `colours`."
colours_for_pairs: "{title} hat {suits:#suit} und nimmt {counts:or} Farben, nicht {given}."
too_many_colours: "{title} hat {suits:#suit} und nimmt höchstens so viele Farben: {suits}, nicht {given}."
pale_colour: Die Farbe „{name}“ ist auf Papier zu blass zum Lesen. Wähle eine dunklere.
inks: Die {count} Sorten sind {suits:and}.
solid: "{suit:@} ({ink:@}, gefüllt)"
outlined: "{suit:@} ({ink:@}, als Umriss)"
no_such_part: Das Layout {name} ist für „{part}“, und das gehört zu keinem Kartensatz oder Spielset. {suggestion}
same_part: Die Layouts {first} und {second} sind beide für „{part}“. Lass eines weg.
second_face_and_back_image: >-
  Die zweite Vorderseite, {name}, kommt auf die Rückseite. Für `back_image` bleibt dort kein Platz. Lass eines von
  beiden weg.
unused_layout: Das Layout {name} hat keine Wirkung, weil „{part}“ nicht gedruckt wird.
no_title_on_backs: >-
  `title_on_backs` hat keine Wirkung, weil das Layout der Rückseite keine Box für den Schalter „titled“ hat.
reserved_look: der Look „{name}“ hat keine Wirkung, weil Layouts unter diesem Namen etwas anderes bekommen. {suggestion}
unused_look: der Look „{name}“ hat keine Wirkung, weil kein Layout ihn abfragt. {suggestion}
not_filled: nichts füllt {blank}. {suggestion}
unfilled: "{blank} wird gedruckt, wie es dasteht. {suggestion}"
no_blanks: „{key}“ erlaubt keine Platzhalter.
too_big_to_count:
  one: >-
    {ranks:and} ist zu groß für diese Vorderseite, die ganze Zahlen von 0 bis {most} zum Abzählen zeigt. Statt der
    Zählsymbole steht dort die Zahl.
  other: >-
    {ranks:and} sind zu groß für diese Vorderseite, die ganze Zahlen von 0 bis {most} zum Abzählen zeigt. Statt der
    Zählsymbole steht dort die Zahl.
uncountable:
  one: >-
    {ranks:and} lässt sich auf dieser Vorderseite nicht abzählen: Sie zeigt ganze Zahlen von 0 bis {most}. Statt der
    Zählsymbole steht dort die Zahl.
  other: >-
    {ranks:and} lassen sich auf dieser Vorderseite nicht abzählen: Sie zeigt ganze Zahlen von 0 bis {most}. Statt
    der Zählsymbole steht dort die Zahl.
no_column: es gibt keine Spalte „{name}“. {suggestion}
no_table: Diese Karten stammen aus keiner Tabelle.
no_such_value: keine Karte hat bei „{column}“ den Wert „{value}“. {suggestion}
no_picture: Das Bild {file} fehlt. Prüfe Namen und Ordner.
back_as_text:
  one: es gibt kein Bild {names:'or'}, daher wird das als Text gedruckt. War ein Bild gemeint, prüfe Namen und Ordner.
  other: >-
    es gibt kein Bild {names:'or'}, daher werden diese Rückseiten als Text gedruckt. Waren Bilder gemeint, prüfe
    Namen und Ordner.
long_cell: "{problem} Kürze den Text, oder wähle bei `size` ein größeres Format."
in_layout: "{problem}"
unused_columns:
  one: kein Layout zeigt die Spalte {names:'and'}. {advice} Ein eigenes Layout kann sie als {{card.{example}}} zeigen.
  other: >-
    kein Layout zeigt die Spalten {names:'and'}. {advice} Ein eigenes Layout kann die erste als {{card.{example}}}
    zeigen.
name_column: Damit eine Spalte gedruckt wird, gib ihre Bedeutung an, etwa mit `columns={columns}`.
head_column: Gedruckt werden die Spalten {printed:and}.
card_too_large: >-
  Eine Karte von {size:@} passt nicht in den Druckbereich des Papiers ({paper:@}). Wähle bei `size` ein kleineres
  oder bei `paper` ein größeres Format.
folded_card_too_large: >-
  Eine Karte von {size:@} passt mit ihrer Rückseite nicht in den Druckbereich des Papiers ({paper:@}). Wähle bei
  `size` ein kleineres oder bei `paper` ein größeres Format.
reverse_needs_separate: "`reverse_backs` ordnet die Datei mit den Rückseiten und braucht daher `backs=separate`."
back_image_needs_backs: Mit `backs=none` gibt es keinen Platz für `back_image`. Lass eines von beiden weg.
answers_need_backs: >-
  Diese Karten haben Text auf der Rückseite, der mit `backs=none` fehlen würde.
  Wähle `backs=fold`, oder `backs=separate` für die Vorderseiten in einer eigenen Datei.
answers_need_pictures: Diese Karten haben Text auf der Rückseite, der mit `backs=none` fehlen würde.
nothing_to_split: Diese Teile kommen alle auf dasselbe Material, daher ergibt `split` nur eine Datei.
summary: "{title:@}: {parts:and}, auf {sheets:#sheet} ({paper:@})."
cards_of_size: "{cards:#card} von {size:@}"
part_on_pages: "{part:@} ({pages})"
page_span:
  one: Seite {first}
  other: Seiten {first}–{last}
scaled: "Die Seiten gleichen deine gespeicherte Skalierung aus: {scale}."
backs_moved: "Die Rückseiten sind um deinen gespeicherten Versatz verschoben: {offset}."
fewer_to_a_sheet: Ein Bogen fasst {cards:#card} statt {most}, damit Platz für {causes:and} bleibt.
cause_bleed: den Beschnitt
cause_gap: den Abstand
cause_offset: den gespeicherten Versatz
cause_scale: die gespeicherte Skalierung
print_one_side_any: "{actual_size}, einseitig."
print_one_side_paper: "{actual_size}, die erste Datei auf Papier, einseitig."
print_one_side_card: "{actual_size}, die zweite Datei auf Karton, einseitig."
print_both_sides_any: "{actual_size}, beidseitig, über die {flip:@} Kante gewendet."
print_both_sides_card: "{actual_size}, die zweite Datei auf Karton, beidseitig, über die {flip:@} Kante gewendet."
print_then: "{printing} {then}"
then_backs: Wende dann das Gedruckte ({pages}) über die {flip:@} Kante, lege es wieder ein und drucke die Rückseiten.
then_reversed_backs: >-
  Wende dann das Gedruckte ({pages}) über die {flip:@} Kante, lege es wieder ein und drucke die Rückseiten. Sie
  laufen vom letzten Bogen zum ersten.
then_fold: >-
  Falte jeden Kartenbogen an der gestrichelten Linie, mit dem Druck nach außen. Klebe ihn zusammen und schneide
  dann.
the_sheets: alle Bögen
backs_ignored: "`backs={backs}` hat bei dieser Wahl für `export` keine Wirkung und wurde übergangen."
poker_bleed: Der Beschnitt ist der einer Pokerkarte bei {service}. Prüfe dort die Vorlage für Karten von {size:@}.
exported_singles: >-
  {title}: {cards:#card} von {size:@}, als {faces:#face} und {backs:#back} mit {width} × {height} Pixeln bei {dpi}
  dpi, {bleed}.
bleed: mit {mm:.3g} mm Beschnitt
no_bleed: ohne Beschnitt
counts: "{name} nennt zu jeder Vorderseite die Rückseite und die Stückzahl."
counts_for_service: >-
  {name} nennt zu jeder Vorderseite die Rückseite und die Stückzahl. Prüfe die Karten vor dem Bestellen in der
  Vorschau bei {service}.
exported_sheets: "{title}: {cards:#card} auf {sheets:#sheet}."
how_to_import: "Wähle in {service} Objects, Components, Custom, Deck und trage für jeden Bogen ein:"
form_one_back: >-
  Face: {face}, Unique Backs: no, Back: {back}, Width: {columns}, Height: {rows}, Number: {cards}, Sideways: no,
  Back is Hidden: no
form_unique_backs: >-
  Face: {face}, Unique Backs: yes, Back: {back}, Width: {columns}, Height: {rows}, Number: {cards}, Sideways: no,
  Back is Hidden: no
more_forms: Der Rest steht in {name}.
print_calibration: "{actual_size}, beidseitig auf einen Bogen, über die {flip:@} Kante gewendet."
read_calibration: Lies den Bogen gegen das Licht ab und kalibriere dann erneut mit `flip={flip}` `across=A` `down=D`.
ignores_offset: Der Bogen lässt deinen gespeicherten Versatz ({offset}) außer Acht.
ignores_scale: Der Bogen lässt deine gespeicherte Skalierung ({scale}) außer Acht.
