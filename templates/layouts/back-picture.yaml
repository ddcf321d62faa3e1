description: A back that shows your picture. With a bleed it runs off the card; without, a white margin hides any drift.
part: back

boxes:
  bleed: {when: full_bleed, picture: "{picture}", focus: "{picture_focus}", cases: {whole_picture: {picture: null, fill: tint}}}
  picture: {unless: full_bleed, left: 4mm, right: 4mm, top: 4mm, bottom: 4mm, radius: 4%, clip: yes,
            picture: "{picture}", focus: "{picture_focus}", stroke: line, line: 0.4pt,
            cases: {whole_picture: {unless: [], fit: contain, fill: tint}}}
  ribbon: {when: titled, bottom: 8%, width: 78%, height: 13%, padding: 0 3%, radius: 4%, fill: paper, stroke: accent,
           line: 1.2%, text: "{title}", size: 10%, face: bold, colour: accent, align: centre, valign: middle, leading: 1,
           condense: 0.7, cases: {cramped: {height: 26%}}}
