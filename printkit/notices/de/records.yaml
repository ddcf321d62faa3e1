# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/records.yaml.
damaged: >-
  Der Spielstand in {file} ist beschädigt oder stammt von einem neueren printkit und bleibt daher unverändert. Um
  neu anzufangen, verschiebe diese Datei.
unreadable: "Der Spielstand in {file} lässt sich nicht lesen: {reason}."
bad_key: „{key:.80}“ kann nicht der Schlüssel eines Spielstands sein.
bad_content: In dieser Form kann printkit den Spielstand nicht speichern.
