# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/checklist.yaml.
heading: "Die Anforderungen von {service}:"
met: "  erfüllt: {fact}"
not_met: "  NICHT ERFÜLLT: {fact}"
form: "Wähle dort im Formular: {size}, {stock}, ohne Beschnitt, Taschenbuch."
inches: "{width:g} × {height:g} Zoll"
stock_white: Druck in {ink:@} auf weißem Papier
stock_cream: Druck in {ink:@} auf cremefarbenem Papier
stock_standard_colour: Standardfarbe auf weißem Papier
stock_premium_colour: Premiumfarbe auf weißem Papier
page_size: Seiten von {size}
length: "{pages:,} Seiten, erlaubt sind {least} bis {most:,}"
colour_on_cream: Farbe auf cremefarbenem Papier
margins: Ränder ab {outer:g} Zoll, am Rücken {inner:g} Zoll
type: eingebettete Schriften, kein Text unter {smallest:.3g} pt
inks: "Linien ab {line:g} pt, Grautöne ab {grey:g}\_%"
picture: "{name} mit {dpi} dpi"
cover: ein Umschlag von {size} mit {spine:.3f} Zoll breitem Rücken
cover_with_plain_spine: ein Umschlag von {size} mit {spine:.3f} Zoll breitem Rücken (ohne Text)
own_pages: Schriften, Schriftgrößen, Linien, Grautöne und Bilder von {name}
has_small_type: "Text mit {found:.2g} pt auf Seite {number} von {name}, verlangt sind {least:g} pt"
has_thin_line: "eine Linie mit {found:.2g} pt auf Seite {number} von {name}, verlangt sind {least:g} pt"
has_low_resolution: "ein Bild mit {found:.0f} dpi auf Seite {number} von {name}, verlangt sind {least} dpi"
has_pale_grey: "ein Grau unter {least:g}\_% auf Seite {number} von {name}"
has_transparency: "Transparenz auf Seite {number} von {name}"
has_colour: "Farbe auf Seite {number} von {name}, in einem Buch in Schwarzweiß"
size_not_offered: "{service} druckt keine Seiten von {size}. Am nächsten kommen {nearest:and}."
size_out_of_range: "{service} druckt keine Seiten von {size}. Möglich sind {smallest} bis {largest}."
colour_needs_white: "{service} druckt Farbe nur auf weißem Papier. Wähle `stock=premium colour` oder `ink=black`."
wrong_length: >-
  Dieses Buch hat {pages:,} Seiten, aber {service} nimmt bei {size} und {stock} nur {least} bis {most:,}. Ändere den
  Umfang oder `stock`.
fonts_not_embedded: >-
  Seite {number} von {file} bettet {fonts:and} nicht ein, aber {service} nimmt nur eingebettete Schriften.
  Exportiere die Datei neu, mit eingebetteten Schriften oder als PDF/A.
own_small_type: >-
  Seite {number} von {file} hat im Druck Text in {found:.2g} pt, aber {service} verlangt mindestens {least:g} pt.
own_thin_line: >-
  Seite {number} von {file} hat im Druck eine Linie von {found:.2g} pt, aber {service} verlangt mindestens {least:g}
  pt.
own_low_resolution: >-
  Seite {number} von {file} hat im Druck ein Bild mit {found:.0f} dpi, aber {service} verlangt {least}.
own_pale_grey: "Seite {number} von {file} hat ein Grau unter {least:g}\_%, das {service} vielleicht nicht druckt."
own_colour: "Seite {number} von {file} ist farbig, und {service} druckt sie in Grautönen. Exportiere sie in Graustufen, um das Ergebnis zu sehen, oder nimm `ink=colour`."
own_transparency: >-
  Seite {number} von {file} enthält Transparenz, die {service} vielleicht falsch druckt. Exportiere die Datei ohne
  Transparenz, etwa als PDF/A-1.
small_type: >-
  Mancher Text hat {smallest:.3g} pt, aber {service} verlangt mindestens {least:g} pt. Erhöhe „smallest_text“ im
  Design.
pale_grey:
  "Ein Layout verwendet das Grau {colour}, aber {service} verlangt Grautöne ab {least:g}\_%. Mache es dunkler, oder
  nimm „tint“ aus dem Design."
low_resolution: >-
  {file} wird mit {dpi} dpi gedruckt, aber {service} verlangt {least}, also {width:,.0f} × {height:,.0f} Pixel.
zoomed_picture: >-
  {file} ist vergrößert und wird mit {dpi} dpi gedruckt, aber {service} verlangt {least}. Zoome heraus, oder nimm
  ein Bild mit {width:,.0f} × {height:,.0f} Pixeln.
