# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/limits.yaml.
cards: Die Zahl der Karten muss zwischen {least:,} und {most:,} liegen, nicht bei {count:,}.
page: Die Seitennummer muss zwischen {least:,} und {most:,} liegen, nicht bei {count:,}.
pages: Die Zahl der Seiten muss zwischen {least:,} und {most:,} liegen, nicht bei {count:,}.
puzzles: Die Zahl der Rätsel muss zwischen {least:,} und {most:,} liegen, nicht bei {count:,}.
puzzles_in_book: Die Zahl der Rätsel in einem Buch muss zwischen {least:,} und {most:,} liegen, nicht bei {count:,}.
puzzles_in_document: >-
  Die Zahl der Rätsel in einem Druckdokument muss zwischen {least:,} und {most:,} liegen, nicht bei {count:,}.
puzzles_in_file: Die Zahl der Rätsel in einer Datei muss zwischen {least:,} und {most:,} liegen, nicht bei {count:,}.
puzzles_in_html: >-
  Die Zahl der Rätsel in einer HTML-Datei muss zwischen {least:,} und {most:,} liegen, nicht bei {count:,}.
puzzles_on_screen: >-
  Die Zahl der Rätsel zum Lösen am Bildschirm muss zwischen {least:,} und {most:,} liegen, nicht bei {count:,}.
tiles: Die Zahl der Bögen für den Teil „{part:@}“ muss zwischen {least:,} und {most:,} liegen, nicht bei {count:,}.
walkthroughs: >-
  Die Zahl der Lösungswege in einem Dokument muss zwischen {least:,} und {most:,} liegen, nicht bei {count:,}.
