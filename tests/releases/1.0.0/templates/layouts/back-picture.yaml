description: A back that shows your picture. With a bleed it runs off the card; without, a white margin hides any drift.
part: back

boxes:
  bleed: {when: full_bleed, picture: "{picture}"}
  picture: {unless: full_bleed, left: 4mm, right: 4mm, top: 4mm, bottom: 4mm, radius: 4%, clip: yes,
            picture: "{picture}", stroke: line, line: 0.4pt}
