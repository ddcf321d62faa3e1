description: 100 guests from twelve nations and the United Nations, for games to extend.
title: GlobalCafe
size: 28x28mm
large_print_size: 48x48mm
recolour: no

layouts:
  face: face-guest

suits:
  - {name: Australia, symbol: sails, colour: teal}
  - {name: Brazil, symbol: toucan, colour: green}
  - {name: Canada, symbol: maple, colour: red}
  - {name: China, symbol: lantern, colour: orange}
  - {name: Egypt, symbol: pyramid, colour: brown}
  - {name: France, symbol: tower, colour: blue}
  - {name: Greece, symbol: temple, colour: teal}
  - {name: India, symbol: lotus, colour: pink}
  - {name: Japan, symbol: fan, colour: purple}
  - {name: Kenya, symbol: acacia, colour: orange}
  - {name: Mexico, symbol: cactus, colour: green}
  - {name: Norway, symbol: longship, colour: blue}
  - {name: United Nations, symbol: globe, colour: ink, copies: 2}

cards:
  ladies: {ranks: Lady, copies: 4, icon: lady, look: lady}
  gentlemen: {ranks: Gentleman, copies: 4, icon: gentleman, look: gentleman}

shapes:
  sails: M 50 0 L 100 100 H 0 Z
  toucan: M 50 0 L 100 100 H 0 Z
  maple: M 50 0 L 100 100 H 0 Z
  lantern: M 50 0 L 100 100 H 0 Z
  pyramid: M 50 0 L 100 100 H 0 Z
  tower: M 50 0 L 100 100 H 0 Z
  temple: M 50 0 L 100 100 H 0 Z
  lotus: M 50 0 L 100 100 H 0 Z
  fan: M 50 0 L 100 100 H 0 Z
  acacia: M 50 0 L 100 100 H 0 Z
  cactus: M 50 0 L 100 100 H 0 Z
  longship: M 50 0 L 100 100 H 0 Z
  globe: M 50 0 L 100 100 H 0 Z
  lady: M 50 0 L 100 100 H 0 Z
  gentleman: M 50 0 L 100 100 H 0 Z
