description: A card built round a picture. Without one, it shows its symbol there.
extends: face-joker

boxes:
  index: {width: 13.6%, height: 22%}
  far_symbol: {top: 5%, right: 6%, width: 10%, height: 7.2%}
  index_icon: {cases: {joker: {shape: "{icon}", fill: "{fill}", stroke: "{colour}"}}}
  stage: {unless: picture}
  # A picture gets the window nearest its shape: 9:16, 3:4 or 2:3, square, 4:3 or 3:2, and 16:9. Those keep clear of the
  # indexes, so no corner is lost. A tall one ends above its caption.
  window: {unless: [blank, joker], before: index, width: 86%, height: 68%, shape: window, clip: yes, picture: "{picture}",
           stroke: "{colour}", line: 1.2%,
           cases: {picture: {unless: blank, shape: box, radius: 3%, stroke: null},
                   picture_caption: {bottom: 19.7%},
                   tall_picture: {width: 60%, height: 60.6%}, very_tall_picture: {width: 59%, height: 73%},
                   square_picture: {width: 68%, height: 48%, bottom: null},
                   wide_picture: {width: 89%, height: 45%, bottom: null}, very_wide_picture: {height: 36%},
                   long_ranks: {width: 86%, height: 68%, bottom: null, shape: box, radius: 5%}, joker: {width: 60%}}}
  caption: {when: picture_caption, left: 23%, right: 23%, bottom: 13%, height: 11%, text: "{picture_caption}", size: 7%,
            face: semibold, align: centre, valign: middle, leading: 1, condense: 0.85,
            cases: {tall_picture: {bottom: 6.5%}, long_ranks: {bottom: 11%, height: 5%},
                    cramped: {left: 19%, right: 21%, bottom: 3%, height: 22%, fill: paper}}}
  stand_in: {in: window, when: symbol, unless: picture, width: 56%, height: 56%, aspect: 1, shape: "{symbol}",
             fill: "{fill}", stroke: "{colour}", line: 2%}

shapes:
  # Two corners are cut away for the indexes.
  window: >-
    M 21 0 H 95 Q 100 0 100 4.5 V 80 Q 100 84 95 84 H 88 Q 83 84 83 88.5 V 96 Q 83 100 79 100
    H 5 Q 0 100 0 95.5 V 20 Q 0 16 5 16 H 12 Q 17 16 17 11.5 V 4 Q 17 0 21 0 Z
