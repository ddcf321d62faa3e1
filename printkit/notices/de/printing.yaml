# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/printing.yaml.
actual_size: "Drucke mit 100\_% („Tatsächliche Größe“, nicht „Anpassen“)"
offset: "{across:+g} mm quer und {down:+g} mm längs"
scale: "{across:.1%} quer und {down:.1%} längs"
newer_settings: "{file} stammt von einem neueren printkit. Aktualisiere printkit, oder lösche die Datei."
damaged_settings: "{file} ist beschädigt. Lösche die Datei und führe „printkit calibrate“ erneut aus."
unknown_paper: Unbekanntes Papier „{name:.80}“. {suggestion} Ein Maß wie 6x9in oder 60x90mm geht auch.
unknown_page: Unbekanntes Seitenformat „{name:.80}“. {suggestion} Ein Maß wie 6x9in oder 60x90mm geht auch.
unknown_card_size: Unbekanntes Kartenformat „{name:.80}“. {suggestion} Ein Maß wie 6x9in oder 60x90mm geht auch.
size_needs_unit: Das Maß „{text}“ braucht eine Einheit, etwa {width}x{height}mm oder {width}x{height}in.
size_limits: Das Maß „{text}“ muss in jeder Richtung zwischen 10 mm und 2000 mm liegen.
not_a_length: „{text}“ ist keine Länge. Schreibe eine Zahl mit Einheit (mm, cm, in oder pt), etwa 3mm.
not_fixed: „{text}“ muss hier eine feste Länge sein. Nimm mm, cm, in oder pt.
not_path_data: „{text:.40}“ ist kein SVG-Pfad wie „M 50 0 L 100 100 H 0 Z“.
