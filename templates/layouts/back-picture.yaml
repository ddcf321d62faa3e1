description: A back that shows your picture. With a bleed it runs off the card; without, a white margin hides any drift.
part: back

boxes:
  bleed: {when: full_bleed, picture: "{picture}"}
  picture: {unless: full_bleed, left: 6.3%, right: 6.3%, top: 5.85%, bottom: 5.85%, radius: 4%, clip: yes,
            picture: "{picture}", stroke: line, line: 0.4pt, cases: {picture_caption: {bottom: 16%}}}
  caption: {when: picture_caption, bottom: 5%, width: 84%, height: 9%, padding: 0 3%, radius: 4%, fill: paper,
            text: "{picture_caption}", size: 7%, face: semibold, align: centre, valign: middle, leading: 1, condense: 0.85,
            cases: {cramped: {height: 22%}}}
  ribbon: {when: titled, bottom: 8%, width: 78%, height: 13%, padding: 0 3%, radius: 4%, fill: paper, stroke: accent,
           line: 1.2%, text: "{title}", size: 10%, face: bold, colour: accent, align: centre, valign: middle, leading: 1,
           condense: 0.85, cases: {picture_caption: {bottom: 19%}, cramped: {height: 26%}}}
