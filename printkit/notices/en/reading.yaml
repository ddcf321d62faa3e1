# Reading a user's file.
missing: There is no file {file}. Check the name and the folder.
not_added: There is no file {file}. Add it, or check the name.
too_large: "{file} is larger than the limit of {megabytes} MB for such a file."
unreadable: "Cannot read {file}: {reason}."
unreadable_folder: "Cannot read the folder {file}: {reason}."
bad_name: "{name} cannot be the name of a file."
not_text: "{file} is not a plain text file. Save it as plain text, in UTF-8."
alike: "'{name:.80}' could mean {files:or}. Rename or remove all but one."
outside_folder: "{file} is outside the project, which reads only its own files. Copy it into the project's folder, and name the copy."
