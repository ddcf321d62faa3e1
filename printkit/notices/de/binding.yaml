# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/binding.yaml.
sheets_without_signatures: "`sheets` ist der Umfang einer Lage. Wähle dazu `binding=signatures`, oder lass es weg."
reversed_without_separate: >-
  `reverse_backs` gilt für einen zweiten Druckdurchgang. Wähle dazu `backs=separate`, oder lass es weg.
xfa_form: "{file} ist ein XFA-Formular, dessen Seiten nur Adobe Reader anzeigt. Drucke es dort zuerst als PDF."
too_many_pages: "{pages:,} Seiten sind zu viel für {binding:@}. Versuche es mit `binding=signatures`."
too_many_to_sew: "{pages:,} Seiten sind zu viel für {binding:@}. Teile die Datei und binde mehrere Bände."
sheets: "{pages:#page} auf {sheets:#sheet} ({paper:@})."
sheets_on_right: "{pages:#page} auf {sheets:#sheet} ({paper:@}), rechts gebunden."
signatures: "{pages:#page} auf {sheets:#sheet} ({paper:@}), in {signatures:#signature} mit bis zu {most:#sheet}."
signatures_on_right: >-
  {pages:#page} auf {sheets:#sheet} ({paper:@}), in {signatures:#signature} mit bis zu {most:#sheet}, rechts
  gebunden.
print_duplex: "{actual_size}, beidseitig, über die {flip:@} Kante gewendet."
print_separate_backs: >-
  {actual_size}, zuerst die erste Datei. Wende dann die Bögen über die {flip:@} Kante und drucke die Rückseiten
  darauf, den ersten Bogen zuerst (`reverse_backs` kehrt das um). Probiere es erst mit einem Bogen.
print_reversed_backs: >-
  {actual_size}, zuerst die erste Datei. Wende dann die Bögen über die {flip:@} Kante und drucke die Rückseiten
  darauf, den letzten Bogen zuerst. Probiere es erst mit einem Bogen.
instructions: "{text:@}"
trim: Schneide das überstehende Papier an den Eckmarken ab.
