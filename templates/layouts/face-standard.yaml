description: A standard playing card, with traditional pips, double-headed courts and jokers.
extends: [face-pips, face-joker, art-ace,
          art-king-spades, art-queen-spades, art-jack-spades, art-king-hearts, art-queen-hearts, art-jack-hearts,
          art-king-diamonds, art-queen-diamonds, art-jack-diamonds, art-king-clubs, art-queen-clubs, art-jack-clubs]

shapes:
  # It steps round the indexes.
  court_frame: >-
    M 18 0 H 97 Q 100 0 100 2 V 72 Q 100 74 97 74 H 90 Q 85 74 85 77.2 V 98 Q 85 100 82 100
    H 3 Q 0 100 0 98 V 28 Q 0 26 3 26 H 10 Q 15 26 15 22.8 V 2 Q 15 0 18 0 Z

boxes:
  rank: {room_for: "10"}  # In a wide font, all ranks shrink with the 10.
  panel: null
  far_symbol: {unless: court, top: 5%, right: 6%, width: 7%, height: 5%}
  index_symbol: {width: 64%}
  field: {unless: ace, width: 33%, height: 58%}
  pip: {width: 52%, height: 22.5%}

  # The ace of spades has art of its own.
  ace_ring: {when: ace, width: 60%, height: 43%, aspect: 1, shape: "ace_{symbol}, ace_ring", stroke: "{colour}",
             line: 0.35%}
  ace_pip: {in: ace_ring, width: 58%, height: 58%, shape: "ace_{symbol}_pip, {symbol}", fill: "{fill}",
            stroke: "{colour}", line: 1.6%}
  ace_beads: {in: ace_ring, shape: "ace_{symbol}_beads, ace_beads", stroke: "{colour}", line: 0.55%}

  court: {when: court, width: 80%, height: 88.6%, shape: court_frame, stroke: "{colour}", line: 0.5%}
  court_corner: {in: court, right: 3%, top: 2%, width: 15%, height: 9.7%, twin: yes}
  court_pip: {in: court_corner, aspect: 1, shape: "{symbol}", fill: "{fill}", stroke: "{colour}", line: 1%,
              cases: {outlined: {line: 7%}}}

  # A court is drawn on a board 100 wide, whose point (50, 78) is the centre of the card. Each part is the art named
  # after its rank and symbol, or else after its rank alone, which is the spades'.
  portrait: {in: court, aspect: 0.641}
  body: &half {in: portrait, top: 0, width: 100%, aspect: 1, twin: yes}
  robe: {in: body, shape: "{rank}_{symbol}_robe, {rank}_robe, none", clip: yes, fill: "{fill}", stroke: ink, line: 0.5%,
         cases: {low_ink: {fill: paper, stroke: "{colour}"}}}
  gold: &part {in: robe, shape: "{rank}_{symbol}_gold, {rank}_gold", stroke: ink, line: 0.5%,
               cases: {low_ink: {fill: paper, stroke: "{colour}"}}}
  sleeves: {<<: *part, in: robe, shape: "{rank}_{symbol}_sleeves, {rank}_sleeves"}
  waist: {<<: *half, twin: no}
  sash: {<<: *part, in: waist, shape: "{rank}_{symbol}_sash, {rank}_sash, none"}
  figure: *half
  hair: {<<: *part, in: figure, shape: "{rank}_{symbol}_hair, {rank}_hair"}
  jewels: {<<: *part, in: figure, shape: "{rank}_{symbol}_jewels, {rank}_jewels"}
  skin: {<<: *part, in: figure, shape: "{rank}_{symbol}_skin, {rank}_skin"}
  features: {<<: *part, in: figure, shape: "{rank}_{symbol}_features, {rank}_features"}
  eyes: {<<: *part, in: figure, shape: "{rank}_{symbol}_eyes, {rank}_eyes, none", cases: {}}
  hat: {<<: *part, in: figure, shape: "{rank}_{symbol}_hat, {rank}_hat"}
  hands: {<<: *part, in: figure, shape: "{rank}_{symbol}_hands, {rank}_hands, none"}
