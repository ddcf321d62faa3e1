# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/options.yaml.
no_effect: "`{name}` hat mit den anderen Optionen keine Wirkung und wurde übergangen."
empty_list: Hier steht nichts. Gib einen Namen an oder mehrere, durch Kommas getrennt.
limits: Der Wert muss zwischen {least:,} und {most:,} liegen, nicht bei {given}.
length_limits: Der Wert muss zwischen {least:g} mm und {most:g} mm liegen, nicht bei {given}.
not_flag: Der Wert muss True oder False sein.
not_integer: Hier gehört eine ganze Zahl hin, nicht „{given:.80}“.
not_text: Hier gehört Text hin, nicht {given:.80}.
not_function: Der Wert muss eine Funktion sein.
wrong_ending: Der Name {output} passt nicht zum Format {format}. Lass ihn auf .{format} enden.
