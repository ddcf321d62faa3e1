# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/colours.yaml.
unknown: Unbekannte Farbe „{name}“. {suggestion} Ein Hex-Code wie "#c00000" geht auch.
