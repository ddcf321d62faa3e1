# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/ranges.yaml.
zero_step: Der Bereich „{range}“ endet nie. Gib ihm eine andere Schrittweite als 0.
