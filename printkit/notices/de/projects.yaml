# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/projects.yaml.
not_a_project: "{folder} ist kein Projekt: {file} fehlt darin. Ein Projekt entsteht in der App oder mit `save`."
newer_format: Dieses Projekt hat das Format {format} eines neueren printkit. Aktualisiere printkit, um es zu öffnen.
exists: "{folder} ist schon ein Projekt. Bearbeite seine project.yaml, oder speichere in einen anderen Ordner."
file_in_the_way: "{file} gibt es schon, mit anderem Inhalt. Speichere das Projekt in einen anderen Ordner."
saved: Das Projekt {folder} ist gespeichert. Erstelle es erneut mit „printkit make“, oder importiere es in die App.
