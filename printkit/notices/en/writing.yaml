# Writing a run's files.
failed: "Cannot write {file}: {reason}. No existing file was damaged."
denied: "Cannot write {file}: {reason}. If another program has it open, close it. No existing file was damaged."
read_only_folder: "Cannot write in {folder}: the folder is read-only. Choose another with `output`."
bad_output: "Cannot write to {output}: give the name of an ordinary file or a folder."
not_a_file: "Cannot write {file}: it is not an ordinary file. Choose another name with `output`."
is_input: "{file} is one of this run's inputs. Choose another name with `output`."
read_only: "{file} is read-only. Choose another name with `output`."
needs_folder: This writes a folder, and {output} is a file's name.
exists: "{file} is there already. Remove it, or choose another name with `output`."
not_ours: "This would replace {file}, which does not say that printkit made it. Remove it, or choose another name with `output`."
stale: "{file} would stay, and would not match the new {main}. Remove it, or choose another name with `output`."
other_pictures: "{folder} also holds {total:#picture} that this run did not make, such as {name}."
busy: Another printkit is changing {folder}. Try again in a moment.
