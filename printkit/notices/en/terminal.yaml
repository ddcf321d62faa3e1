# What only the command line says.
wrote: Wrote {file}
wrote_many: Wrote {count:,} files, {first} to {last}
wrote_puzzle_list: Wrote {file}, the book's puzzles. Keep it for a later volume to exclude.
cannot_open: found no program to open {file}.
nothing_to_watch: this reads no file of yours, so there is nothing to watch.
no_browser: found no browser. Open that address yourself.
schema_with_name: "`schemas` writes the schema of every group of templates, so leave out the name."
language_without_name: "`language` is for the words of a copy, so name the template to copy."
source_and_level: "`source` already says which puzzle to start from, so leave out `level`."
output_is_input: "{file} is this run's input. Choose another name with `output`."
