# Traduit par un modèle de langage. Les explications sont dans ../en/limits.yaml.
cards: Le nombre de cartes doit être compris entre {least:,} et {most:,}, or il vaut {count:,}.
page: Le numéro de la page doit être compris entre {least:,} et {most:,}, or il vaut {count:,}.
pages: Le nombre de pages doit être compris entre {least:,} et {most:,}, or il vaut {count:,}.
puzzles: Le nombre de grilles doit être compris entre {least:,} et {most:,}, or il vaut {count:,}.
puzzles_in_book: Le nombre de grilles d’un livre doit être compris entre {least:,} et {most:,}, or il vaut {count:,}.
puzzles_in_document: >-
  Le nombre de grilles d’un document imprimé doit être compris entre {least:,} et {most:,}, or il vaut {count:,}.
puzzles_in_file: Le nombre de grilles d’un fichier doit être compris entre {least:,} et {most:,}, or il vaut {count:,}.
puzzles_in_html: >-
  Le nombre de grilles d’un fichier HTML doit être compris entre {least:,} et {most:,}, or il vaut {count:,}.
puzzles_on_screen: >-
  Le nombre de grilles à résoudre à l’écran doit être compris entre {least:,} et {most:,}, or il vaut {count:,}.
tiles: >-
  Le nombre de feuilles de l’élément « {part:@} » doit être compris entre {least:,} et {most:,}, or il vaut
  {count:,}.
walkthroughs: >-
  Le nombre de solutions pas à pas d’un document doit être compris entre {least:,} et {most:,}, or il vaut
  {count:,}.
