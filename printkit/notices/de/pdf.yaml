# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/pdf.yaml.
no_glyph: Keine Schrift hat {character}. Entferne es, oder wähle bei `font` eine Schrift, die es hat.
character: das Zeichen „{char}“ (U+{number:04X} {name})
hidden_character: das unsichtbare Zeichen (U+{number:04X} {name})
font_package_missing: Das Schriftpaket {package} fehlt. Installiere printkit neu.
borrowed_fonts:
  one: "Eine installierte Schrift hilft aus: {fonts:and}. Eine andere wählst du bei `font`."
  other: "Installierte Schriften helfen aus: {fonts:and}. Andere wählst du bei `font`."
font_for: "{name} (für {uses:and})"
han: chinesische Schriftzeichen
kana: japanische Kana
hangul: koreanische Buchstaben
font_not_installed: Keine installierte Schrift heißt „{name:.80}“. {suggestion} Der Pfad einer Schriftdatei geht auch.
font_licence: Die Lizenz dieser Schrift verbietet das Einbetten. Prüfe das, bevor du das PDF weitergibst.
unusable_font: >-
  Die Schrift {file} ist nicht verwendbar: {reason}. Nimm eine Konturschrift im Format .ttf, .otf, .ttc, .woff oder
  .woff2.
font_damaged: Die Datei ist beschädigt oder keine Schrift
font_too_large: Entpackt ist sie größer als die erlaubten {megabytes} MB
font_of_other_kind: Es ist eine Datei vom Typ {kind}
font_of_pictures: Sie enthält ihre Zeichen als Bilder, wie farbige Emoji-Schriften, und nicht als Konturen
too_many_pixels: "{file} hat mehr als die erlaubten {limit:,} Pixel. Verkleinere das Bild."
not_a_picture: "{file} ist kein Bild, das printkit lesen kann. Speichere es als JPEG oder PNG."
damaged_picture: Das Bild {file} ist beschädigt ({reason}). Speichere es neu als JPEG oder PNG.
needs_heic: >-
  {file} ist ein HEIC-Bild. Zum Lesen braucht printkit den Zusatz heic. Führe pip install ".[heic]" in deinem Klon
  von printkit aus, oder speichere das Bild als JPEG oder PNG.
small_picture: >-
  Das Bild {file} ist klein: Es wird mit {dpi:.0f} dpi gedruckt und kann unscharf wirken. Nimm eines, das in dieser
  Größe mindestens {least} dpi hat.
zoomed_picture: >-
  Das Bild {file} ist vergrößert: Es wird mit {dpi:.0f} dpi gedruckt und kann unscharf wirken. Zoome heraus oder
  nimm ein größeres, um auf {least} dpi zu kommen.
too_costly: >-
  {file} zu zeichnen braucht mehr als die erlaubten {seconds:.1f} Sekunden oder {megabytes:,.0f} MB Speicher.
  Speichere das Bild als PNG oder JPEG mit höchstens 4000 Pixeln je Seite.
svg_too_large: Die Zeichnung ist größer als die für SVG erlaubten {megabytes} MB. Speichere sie als PNG.
svg_too_deep: Die Zeichnung hat mehr als die für SVG erlaubten {limit} verschachtelten Gruppen. Speichere sie als PNG.
svg_flowed_text: >-
  Der Text „{text:.40}“ ist Fließtext oder HTML, was printkit nicht zeichnen kann. Wandle ihn in einfachen Text oder
  in Pfade um, oder speichere die Zeichnung als PNG.
svg_colour: >-
  Die Farbe „{colour:.60}“ lässt sich nicht bestimmen. Nimm dort eine einfache Farbe, oder speichere die Zeichnung
  als PNG.
svg_link: >-
  Die Zeichnung verweist auf „{target:.80}“, aber printkit öffnet für ein SVG keine weiteren Dateien. Bette das ein,
  oder speichere die Zeichnung als PNG.
svg_damaged_picture: >-
  Ein Bild in der Zeichnung ist beschädigt oder kein JPEG, PNG, GIF oder WebP. Speichere die Zeichnung als PNG.
no_transparency: Ein Druckdienst nimmt keine Transparenz an. Entferne „opacity“ aus dem Layout.
png_too_large: Bei {dpi} dpi hat eine Seite mehr als die erlaubten {limit:,} Pixel. Verringere `dpi`.
not_a_pdf: "{file} ist keine PDF-Datei."
no_pages: "{file} hat keine Seiten."
damaged: "{file} ist beschädigt oder unvollständig. Speichere die Datei neu, oder lade sie noch einmal herunter."
repaired: >-
  {file} ist beschädigt oder unvollständig. Die Datei wurde repariert, wie es ein PDF-Programm täte. Prüfe, ob etwas
  fehlt.
needs_password: "{file} ist verschlüsselt und braucht ein Passwort. Speichere eine Kopie ohne Passwort und nimm diese."
locked: >-
  {file} ist für eine bestimmte Person oder ein bestimmtes Programm verschlüsselt. Nimm eine unverschlüsselte Kopie.
on_pages:
  one: Seite {numbers:and}
  other: den Seiten {numbers:and}
markup_unprinted: >-
  Auf {pages} von {file} ist eine Anmerkung oder ein ausgefülltes Feld nicht zum Drucken bestimmt und entfällt.
  Brauchst du das, reduziere die Datei in einem PDF-Programm auf eine Ebene und binde diese Kopie.
markup_undrawn: >-
  Auf {pages} von {file} ließ sich eine Anmerkung oder ein ausgefülltes Feld nicht zeichnen. Drucke die Datei aus
  einem PDF-Programm als PDF und binde diese Kopie.
markup_misspelt: >-
  Auf {pages} von {file} enthält eingetippter Text Buchstaben, die seiner Schrift fehlen. Drucke die Datei aus einem
  PDF-Programm als PDF und binde diese Kopie.
