description: A page of hints, and the steps beside a worked example.
part: puzzles

lengths:
  hints_gap: 1.3em
  worked_gap: 0.35em

boxes:
  hints: {in: page, when: hints, height: fill, stack: down, gap: hints_gap}
  hinted: {in: hints, each: hints, stack: down, gap: 0.3em}
  worked: {in: panel, when: example, stack: down, gap: worked_gap}

  hint: {in: [hinted, worked], each: steps, stack: across, gap: 0.5em}
  hint_number: {in: hint, width: 1.1em, text: "{n}", face: bold, colour: muted, align: right}
  hint_text: {in: hint, width: fill, text: "{item}"}

  carry_on:
    in: worked
    unless: narrow
    text: Those cards are ringed on the grid. Cross them off, and carry on in the same way.
    face: italic
    colour: muted
