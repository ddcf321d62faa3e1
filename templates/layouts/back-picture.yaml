description: A back.
part: back
boxes:
  bleed: {fill: tint}
