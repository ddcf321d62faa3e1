# The folder that holds all the projects.
not_a_folder: "{path} cannot be a folder of projects, since a file is in its place. Choose another."
not_found: There is no project called “{name:.130}”. It may have been moved or renamed outside printkit.
deleted: The project “{name}” has been deleted. You can restore it on the first screen.
not_deleted: That project has already been restored, or deleted for good.
name_taken: Another project is called “{name}”. Choose a different name.
name_empty: A project's name needs a letter or a number.
name_unreadable: Its name is in an unknown encoding. Rename it.
name_not_text: The name of {file} cannot go in a zip. Give it a plainer one.

# Importing a zip.
zip_damaged: “{name}” is damaged, or is not a zip. Ask for another copy, or zip the project's folder again.
zip_without_project: “{name}” holds no project, since it has no {file}. To use the files in it, unzip it and drop them here.
zip_leads_outside: “{name}” was not imported, since “{entry:.80}” in it names a place outside the project.
zip_has_password: “{name}” has a password. Unzip it yourself, into the folder of your projects.
zip_unusual: “{name}” is packed in an unusual way. Unzip it yourself, into the folder of your projects.
zip_too_large: “{name}” holds more than {megabytes:,} MB. If you trust it, unzip it yourself, into the folder of your projects.
zip_too_many: “{name}” holds more than {most:,} files. If you trust it, unzip it yourself, into the folder of your projects.
