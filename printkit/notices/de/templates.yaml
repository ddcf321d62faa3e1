# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/templates.yaml.
ambiguous: Mehrere Vorlagen heißen {name}. Gib {names:or} an.
extends_not_a_name: „extends“ nimmt einen Namen, einen Pfad oder eine Liste davon.
extends_missing: es gibt keine Datei {parent} zum Erweitern.
extends_circle: „extends“ führt im Kreis zurück zu {name}.
extends_too_long: „extends“ führt über mehr als die erlaubten {most} Dateien.
not_translated: nur Spiele, Layouts und Bücher holen Wörter aus einer Sprache. Schreibe den Text selbst hin.
use_games: Bearbeite die Datei und nutze dann printkit kit {file}
use_starters: Bearbeite die Dateien und nutze dann printkit kit {file}
use_books: Bearbeite die Datei und nutze dann printkit book {file}
use_layouts: Bearbeite die Datei und nutze dann die Option `layout={file}`
use_themes: Bearbeite die Datei und nutze dann die Option `theme={file}`
use_languages: Bearbeite die Datei und nutze dann die Option `language={file}`
use_exports: Bearbeite die Datei und nutze dann die Option `export={file}`
add_language: Ergänze `language={language}` für die Wörter aus anderen Dateien.
inherited_boxes: Aus diesen Vorlagen kommen Boxen hinzu. Um eine zu ändern, schreibe ihren Namen in deine Kopie.
boxes_of: "  {template}: {names:commas}"
variables_listed: Die verfügbaren Platzhalter und Schalter stehen am Ende der Datei.
