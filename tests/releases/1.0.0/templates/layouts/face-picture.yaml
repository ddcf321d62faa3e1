description: A card built round a picture. Without one, it shows its symbol there.
extends: face

boxes:
  index: {width: 15%, height: 22%, left: 4%}
  far_symbol: {top: 5%, right: 6%, width: 10%, height: 7.2%}
  window: {unless: blank, before: index, width: 86%, height: 68%, shape: window, clip: yes, picture: "{picture}",
           stroke: "{colour}", line: 1.2%}
  stand_in: {in: window, when: symbol, unless: picture, width: 56%, height: 56%, aspect: 1, shape: "{symbol}",
             fill: "{fill}", stroke: "{colour}", line: 2%}

shapes:
  # Two corners are cut away for the indexes.
  window: >-
    M 21 0 H 95 Q 100 0 100 4.5 V 80 Q 100 84 95 84 H 88 Q 83 84 83 88.5 V 96 Q 83 100 79 100
    H 5 Q 0 100 0 95.5 V 20 Q 0 16 5 16 H 12 Q 17 16 17 11.5 V 4 Q 17 0 21 0 Z
