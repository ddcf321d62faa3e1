words_from: layouts/card-ruler  # Words that you leave unchanged follow the run's language.
description: The strip beside the cards, with rulers that show whether a sheet printed at 100%.
part: ruler

boxes:
  strip: {padding: 1mm 0 0.1mm 2mm, stack: across, gap: 1.5mm}
  metric: {in: strip, width: 50mm, height: 1.4mm, columns: 5, stroke: muted, line: 0.3pt}
  centimetre: {in: metric, repeat: 5, stroke: muted, line: 0.3pt}
  metric_length: &note {in: strip, text: "50 mm", size: 7pt, colour: muted, leading: 0.9, valign: middle, wrap: no}
  imperial: {in: strip, unless: [tight, cramped], width: 2in, height: 1.4mm, columns: 2, stroke: muted, line: 0.3pt}
  inch: {in: imperial, repeat: 2, stroke: muted, line: 0.3pt}
  imperial_length: {<<: *note, unless: [tight, cramped], text: "2 in, if printed at 100%"}
  caption: {<<: *note, unless: cramped, width: fill, padding: 0 2mm 0 0, align: right, text: "{title} · sheet
    {sheet} of {sheets}",
            cases: {tight: {condense: 0.7}}}

# A layout for the strip beside the cards is given:
#   low_ink (flag): the theme asks for outlines in place of solid areas
#   large_print (flag): the theme is for large print
#   full_bleed (flag): the cards are printed with a bleed
#   tight (flag): the layout did not fit, and is being tried again with more of its room for words
#   cramped (flag): it did not fit even so, and is being tried without what it can spare
#   folded (flag): the backs are folded behind the fronts
#   {title}: the game's title
#   {description}: its subtitle
#   {players}: how many can play
#   {credit}: where the game comes from
#   {cards}: the number of cards in the deck
#   {sheet}: the number of this sheet
#   {sheets}: how many sheets there are
#   suits (list): the deck's suits
#       outlined (flag): the suit is printed hollow
#       {suit}: the suit's name
#       {symbol}: the name of its shape
#       {colour}: its ink
#       {fill}: its ink, or the paper's colour if it is hollow
