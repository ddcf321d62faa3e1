description: Cardoku sheets, with their hint and solution pages.
extends: sheet

words:
  game: cardoku
  about: [!say cardoku.about]
  advice: []
  rules: !say cardoku.rules
  # A picture for each of those rules: right or wrong, and then its cells.
  sketches: ["", wrong 5♠ . 5♥, wrong 2♣ 6♣ ., wrong . 3♠ 4♦]
  all_used: !say cardoku.all_used
  tips: !say cardoku.tips
  # For a page with no room for those
  brief_rules: !say cardoku.brief_rules
  ring_note: !say cardoku.ring_note
  ace_note: !say cardoku.ace_note

boxes:
  # The order of ranks, under the table's row of them
  rank_note:
    in: tray
    unless: [many, tall_table]
    text: "{ring_note}"
    size: rule_size
    leading: rule_leading
    padding: rank_note_padding
    cases:
      short_deck: {text: "{ace_note}", when: ace_note}
      footed: {when: book}
      rules_apart: {when: book}
      condensed: {condense: 0.85}
  pieces_rank_note: {in: rules, when: pieces, text: "{ring_note}", size: rule_size, leading: rule_leading,
                     cases: {short_deck: {text: "{ace_note}", when: [pieces, ace_note]}}}
  page_rank_note: {in: [page_notes, foot_notes], unless: rules_apart,
                   text: "{ring_note}", size: rule_size, padding: rank_note_padding,
                   cases: {short_deck: {text: "{ace_note}", when: ace_note}, condensed: {condense: 0.85}}}

lengths:
  rank_note_padding: {usual: 0.2em 0 0 0, cramped: 0}
