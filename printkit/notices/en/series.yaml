# Volumes, and their records.
volumes_missing:
  one: >-
    Volume {volume} might repeat a puzzle of volume {missing:and}, of which {folder} has no record under this title or
    file name. Name its PDF or its puzzle file with `exclude`. If it has never been made, make it first.
  other: >-
    Volume {volume} might repeat a puzzle of volumes {missing:and}, of which {folder} has no record under this title or
    file name. Name the PDF or the puzzle file of each with `exclude`. Make first any that have never been made.
book_volumes_missing: "{problem} To risk a repeat of a volume that is lost, set `first_volume={volume}`."
weeks_missing: >-
  Week {volume} might repeat a puzzle, as {folder} has no record of some earlier weeks under this title ({missing:and}).
  Make those first, or name their PDFs with `exclude`. To risk a repeat, set `first_volume={volume}`.
recorded: Recorded its puzzles in {folder}. Keep that folder, so that no other volume repeats them.
made_again: These are the same puzzles as when volume {volume} was last made. For new ones, give `volume={next}`.
isbn_taken: This ISBN is volume {volume}'s, so it is left out. Each volume needs its own.
changed: Another run changed the records in {folder} while this was being made. Make it again.
damaged: >-
  This record of a volume is damaged. Put back a copy of it. Or remove it, and name that volume's PDF with `exclude` when you
  make the next.
newer_format: This record has format {format}, from a newer printkit. Upgrade printkit to read it.
too_many: A volume or a project keeps its puzzles, and so takes at most {most:,}, not {count:,}.
no_next_volume: Only a book or a set of puzzle sheets has a next volume.

# The files that are excluded.
section_ruled_out: "`exclude` or another volume rules out every puzzle of this section. Name others."
part_ruled_out: "`exclude` or another volume rules out {count:,} of this section's {total:,} puzzles."
excluded_yaml: >-
  {name} describes a book, but does not hold its puzzles.
  Under `exclude`, name the PDF that was made from it, or the NAME{ending} beside that.
no_list: >-
  {file} carries no puzzles. If it is a book for a print service, they are in {list}: put that beside it, or name the zip
  that they came in.
in_excluded: "{problem}"
in_zip: "In {file}: {problem}"
empty_zip: "{file} holds no puzzles. Name the zip of a book or of sheets in PDF, text or JSON."
large_zip: "{file} unpacks to more than {megabytes:,} MB. Unpack it, and name the files that hold the puzzles."
bad_zip: "{file} cannot be read as a zip. Unpack it, and name the files that hold the puzzles."
