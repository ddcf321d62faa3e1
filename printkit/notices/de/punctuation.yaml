# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/punctuation.yaml.
quoted: „{text}“
after_subject: ": "
