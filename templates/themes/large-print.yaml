description: No type under 16 pt, and strong contrast.
large_print: yes
text_size: 16pt
smallest_text: 16pt
thinnest_line: 0.75pt
colours:
  muted: "#1b1f23"
  clubs: "#1a56a8"  # apart from spades, as is the open shape that large print gives them
  line: "#5b6570"

# The type takes the room, so gaps close up and headings grow less.
lengths:
  # Every sheet
  page_gap: 0.3em
  title_size: 1em
  title_height: auto
  letters_height: 1.2em
  row_label_width: 1.1em
  # Puzzles
  puzzle_gap: 0.2em
  name_line_height: 1.4em
  example_heading_size: 1.1em
  heading_height: 1.7em
  heading_gap: 0.5em
  body_gap: 0.3em
  panel_gap: 0.3em
  notes_gap: 0.5em
  subheading_size: 1em
  tray_gap: 0.08em
  rules_gap: 0.1em
  rule_size: 1em
  rule_leading: 1.08
  # CrossCards' clues
  clue_size: 1em
  clue_leading: 1
  row_clue_padding: 0 0 0 0.3em
  column_clues_padding: 0.25em 0 0 0
  meaning_leading: 1.05
  # Hints and solutions
  part_name_size: 1.6em
  caption_size: 1em
  caption_note_size: 1em
  caption_note_leading: 1.25
  hints_gap: 0.8em
  worked_gap: 0.1em
  small_solution_width: 13em
  small_solution_height: 13em
  solution_width: 14.2em
  solution_height: 16.5em
  solutions_gap: 0.8em
