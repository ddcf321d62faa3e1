description: A place on MazeKing's mat. The first and last take any card, and each row leads on to the next.
extends: kit-place

boxes:
  picture: {unless: end_place}
  any_card: {in: place, when: [sign, end_place], unless: cramped, left: 10%, right: 10%, top: 20%, bottom: 20%,
             text: !say mazeking.any_card, size: 1.4em, face: bold, colour: "{cloth}", align: centre, valign: middle, leading: 1.1}
  onward: &lead {in: place, when: [sign, ends_row], unless: [end_place, cramped], left: 8%, right: 8%, bottom: 5%, height: 17%,
                 text: !say mazeking.next_row, size: 0.9em, face: bold, colour: "{cloth}", align: centre, valign: middle, leading: 1}
  from_above: {<<: *lead, when: [sign, starts_row], bottom: null, top: 5%, text: !say mazeking.row_above}
