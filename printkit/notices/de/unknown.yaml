# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/unknown.yaml.
did_you_mean: Meintest du „{name}“?
choose_from: "Zur Wahl stehen: {names:commas}."
many_choices: Zur Wahl stehen {count:,}, etwa {names:commas}.
no_choices: Es steht nichts zur Wahl.
value: Unbekannter Wert „{name:.80}“ für „{key}“. {suggestion}
kind: Unbekannte Rätselart „{name:.80}“. {suggestion}
command: Unbekannter Befehl „{name:.80}“. {suggestion}
binding: Unbekannte Bindung „{name:.80}“. {suggestion}
book: Unbekanntes Buch „{name:.80}“. {suggestion}
export: Unbekannter Export „{name:.80}“. {suggestion}
fit: Unbekannte Einpassung „{name:.80}“. {suggestion}
flip: Unbekannte Wendekante „{name:.80}“. {suggestion}
game: Unbekanntes Spiel „{name:.80}“. {suggestion}
language: Unbekannte Sprache „{name:.80}“. {suggestion}
layout: Unbekanntes Layout „{name:.80}“. {suggestion}
level: Unbekannte Stufe „{name:.80}“. {suggestion}
name: Unbekannter Name „{name:.80}“. {suggestion}
part: Unbekannter Teil „{name:.80}“. {suggestion}
sheet: Unbekanntes Tabellenblatt „{name:.80}“. {suggestion}
starter: Unbekannte Startvorlage „{name:.80}“. {suggestion}
template: Unbekannte Vorlage „{name:.80}“. {suggestion}
theme: Unbekanntes Design „{name:.80}“. {suggestion}
