description: The strip beside the cards, with rulers that show whether a sheet printed at 100%.
part: ruler

boxes:
  strip: {padding: 1mm 0 0.1mm 2mm, stack: across, gap: 1.5mm}
  metric: {in: strip, width: 50mm, height: 1.4mm, columns: 5, stroke: muted, line: 0.3pt}
  centimetre: {in: metric, repeat: 5, stroke: muted, line: 0.3pt}
  metric_length: &note {in: strip, text: !say deck.metric_ruler, size: 7pt, colour: muted, leading: 0.9, valign: middle, wrap: no}
  imperial: {in: strip, unless: [tight, cramped], width: 2in, height: 1.4mm, columns: 2, stroke: muted, line: 0.3pt}
  inch: {in: imperial, repeat: 2, stroke: muted, line: 0.3pt}
  imperial_length: {<<: *note, unless: [tight, cramped], text: !say deck.imperial_ruler}
  caption: {<<: *note, unless: cramped, width: fill, padding: 0 2mm 0 0, align: right, text: !say deck.caption,
            cases: {tight: {condense: 0.85}}}
