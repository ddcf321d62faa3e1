description: The front, back and spine of a book's cover. The layout called book extends this one.
part: book

shapes:
  lozenge: M 50 0 L 100 50 L 50 100 L 0 50 Z

boxes:
  ground: {when: ground, fill: accent, clip: yes,
           cases: {framed: {radius: 3mm}, low_ink: {fill: null, stroke: accent, line: 2pt}}}

  front: {when: cover, padding: 11% 10% 10% 10%, stack: down, gap: 3.5%}
  plaque: {in: front, height: 37%, fill: paper, radius: 2.5%, padding: 2%}
  plaque_border: {in: plaque, stroke: highlight, line: 1.25pt, radius: 2.5%, padding: 7% 8%, stack: down, gap: 2%}
  cover_title: {in: plaque_border, height: fill, text: "{title}", size: 36%, face: black, colour: accent, align: centre,
                valign: middle, leading: 1.02}
  cover_subtitle: {in: plaque_border, when: subtitle, height: 27%, text: "{subtitle}", size: 9.5%, colour: ink,
                   align: centre, valign: middle, leading: 1.15, cases: {large_print: {height: 36%}}}
  art: {in: front, height: fill}
  cover_picture: {in: art, when: picture, picture: "{picture}", radius: 3%, clip: yes, stroke: paper, line: 3pt}
  cover_author: {in: front, when: author, height: 8%, text: "{author}", size: 6.5%, face: semibold, colour: paper,
                 align: centre, valign: middle, leading: 1.1, cases: {low_ink: {colour: accent}}}

  # A hand of four cards, fanned about a point below them.
  fan: {in: art, unless: picture, aspect: 1.3}
  arm_1: {in: fan, width: 38%, top: 8%, height: 190%, turn: -25.5}
  arm_2: {in: fan, width: 38%, top: 8%, height: 190%, turn: -8.5}
  arm_3: {in: fan, width: 38%, top: 8%, height: 190%, turn: 8.5}
  arm_4: {in: fan, width: 38%, top: 8%, height: 190%, turn: 25.5}
  card_1: &card {in: arm_1, top: 0, aspect: 0.714, fill: paper, stroke: accent, line: 1pt, radius: 7%, text: ♠,
                 colour: spades, size: 82%, align: centre, valign: middle, leading: 1}
  card_2: {<<: *card, in: arm_2, text: ♥, colour: hearts}
  card_3: {<<: *card, in: arm_3, text: ♣, colour: clubs}
  card_4: {<<: *card, in: arm_4, text: ♦, colour: diamonds}
  index_1: &index {in: card_1, left: 2%, top: 4%, width: 26%, height: 36%, text: "J\n♠", colour: spades, size: 21%,
                   face: bold, align: centre, leading: 0.92, twin: yes}
  index_2: {<<: *index, in: card_2, text: "Q\n♥", colour: hearts}
  index_3: {<<: *index, in: card_3, text: "K\n♣", colour: clubs}
  index_4: {<<: *index, in: card_4, text: "A\n♦", colour: diamonds}

  back: {when: back_cover, padding: 12% 11%, stack: down, gap: 6%, valign: middle}
  back_title: {in: back, height: 16%, text: "{title}", size: 2.2em, face: bold, colour: paper, align: centre,
               valign: bottom, leading: 1.1, cases: {low_ink: {colour: accent}}}
  back_ornament: {in: back, height: 1em, aspect: 6.4, stack: across, gap: 0.8em}
  back_lozenge: {in: back_ornament, repeat: 4, aspect: 0.99, shape: lozenge, fill: highlight}
  blurb: {in: back, when: blurb, fill: paper, radius: 2.5%, padding: 2em, stack: down, gap: 0.8em}
  blurb_paragraph: {in: blurb, each: blurb, text: "{text}", size: 1.3em, leading: 1.3, cases: {large_print: {size: 1em}}}
  barcode: {when: barcode, fill: white}

  spine: {when: spine, turn: 90, stack: across, gap: 1em}
  spine_title: {in: spine, width: fill, text: "{title}", size: 55%, face: bold, colour: paper, valign: middle,
                leading: 1, cases: {low_ink: {colour: accent}}}
  spine_author: {in: spine, when: author, width: 30%, text: "{author}", size: 42%, colour: paper, align: right,
                 valign: middle, leading: 1, cases: {low_ink: {colour: accent}}}
