description: GlobalCafe's 100 guest tiles, for games to extend.
title: GlobalCafe
names: !say globalcafe_names
size: 28x28mm
large_print_size: 48x48mm
recolour: no

layouts:
  face: face-guest

suits:
  - {name: Australia, symbol: boomerang, colour: teal}
  - {name: Brazil, symbol: palm, colour: green}
  - {name: Canada, symbol: maple, colour: red}
  - {name: China, symbol: lantern, colour: orange}
  - {name: Egypt, symbol: pyramid, colour: yellow}
  - {name: France, symbol: tower, colour: blue}
  - {name: Greece, symbol: temple, colour: dodgerblue}
  - {name: India, symbol: lotus, colour: pink}
  - {name: Japan, symbol: fan, colour: purple}
  - {name: Kenya, symbol: acacia, colour: slategrey}
  - {name: Mexico, symbol: cactus, colour: olivedrab}
  - {name: Norway, symbol: longship, colour: brown}
  - {name: United Nations, symbol: globe, colour: ink, copies: 2}

cards:
  ladies: {ranks: Lady, copies: 4, icon: lady, look: lady}
  gentlemen: {ranks: Gentleman, copies: 4, icon: gentleman, look: gentleman}

shapes:
  boomerang: >-
    M 71.4 14.2 c 13.1 5.8 16.4 18.4 20.3 34.7 c 3.3 12.7 7.1 24.4 8.3 31.6 c 0 10.1 -11 9.7 -14.1 1.6
    c -8.5 -16.1 -14.9 -36.8 -26.1 -41.8 c -11.2 -5 -30.9 4.1 -48.5 8.6 c -8.1 3.1 -15.8 -4.8 -8.3 -11.5
    c 6.2 -4 17.4 -9.1 29 -15.1 c 14.8 -7.9 26.4 -13.9 39.4 -8.1 z M 70.3 38.3 l 2.2 3.6 l 11.2 -6.2 l -1.9 -4.6 z
    M 76.1 50.4 l 1.7 4.6 l 9.9 -4.5 l -1.2 -5 z M 51.9 17.8 l -4.7 1.7 l 2.9 12.5 l 4.2 -0.9 z M 38 23.9 l -4.4 2.5
    l 3.2 10.4 l 4.6 -1.8 z
  palm: >-
    M 50 24 C 54 2 78 -2 88 12 C 76 12 66 16 60 25 C 80 18 100 30 99 50 C 88 38 76 34 62 36 C 76 42 82 56 76 70
    C 72 56 66 48 56 43 C 62 62 62 82 58 100 H 40 C 48 82 50 62 46 43 C 36 48 29 56 25 70 C 18 56 24 42 38 36
    C 24 34 12 38 1 50 C 0 30 20 18 40 25 C 34 16 24 12 12 12 C 22 -2 46 2 50 24 Z
  maple: >-
    M 50 0 L 59 19 L 70 14 L 65 44 L 79 31 L 82 40 L 97 37 L 92 55 L 99 60 L 73 76 L 76 85 L 53 81 V 100 H 47 V 81
    L 24 85 L 27 76 L 1 60 L 8 55 L 3 37 L 18 40 L 21 31 L 35 44 L 30 14 L 41 19 Z
  lantern: >-
    M 47 0 H 53 V 7 H 66 V 15 H 34 V 7 H 47 Z M 34 18 C 14 36 14 56 34 74 C -6 68 -6 24 34 18 Z
    M 66 18 C 106 24 106 68 66 74 C 86 56 86 36 66 18 Z M 41 18 H 59 C 79 36 79 56 59 74 H 41 C 21 56 21 36 41 18 Z
    M 34 77 H 66 V 84 H 54 L 57 100 H 43 L 46 84 H 34 Z
  pyramid: M 47 16 L 60 92 H 0 Z M 52 17 L 100 84 L 65 92 Z M 74 16 a 11 11 0 1 1 22 0 a 11 11 0 1 1 -22 0 Z
  tower: >-
    M 48 0 H 52 C 53 20 55 36 59 48 H 65 V 54 H 62 L 67 66 H 75 V 73 H 71 L 88 100 H 68 C 64 74 36 74 32 100 H 12
    L 29 73 H 25 V 66 H 33 L 38 54 H 35 V 48 H 41 C 45 36 47 20 48 0 Z M 47 54 L 44 66 H 56 L 53 54 Z
  temple: >-
    M 50 6 L 98 30 V 35 H 2 V 30 Z M 10 39 H 22 V 80 H 10 Z M 33 39 H 45 V 80 H 33 Z M 55 39 H 67 V 80 H 55 Z
    M 78 39 H 90 V 80 H 78 Z M 5 83 H 95 V 88 H 100 V 95 H 0 V 88 H 5 Z
  lotus: >-
    M 50 8 C 70 30 70 58 50 78 C 30 58 30 30 50 8 Z M 12 24 Q 23 26 31 33 Q 27 60 44 80 C 20 72 11 50 12 24 Z
    M 88 24 C 89 50 80 72 56 80 Q 73 60 69 33 Q 77 26 88 24 Z M 0 62 H 13 Q 24 81 45 85 C 24 94 6 82 0 62 Z
    M 100 62 C 94 82 76 94 55 85 Q 76 81 87 62 Z
  fan: >-
    M 4 4 C 56 0 100 44 96 96 L 54 90 C 52 66 34 48 10 46 Z M 48 40 A 12 12 0 1 0 72 40 A 12 12 0 1 0 48 40 Z
    M 10.6 51 H 16 L 21 79 L 49 84 V 89.4 L 20 85.6 L 8 97 L 3 92 L 14.4 80 Z M 24 53 L 29 56 L 21 79 Z M 47 76 L 21 79 L 44 71 Z
    M 35 61 L 39 65 L 21 79 Z
  acacia: >-
    M 0 38 C 2 26 14 24 22 24 C 28 8 72 8 78 24 C 86 24 98 26 100 38 H 76 L 55 66 L 57 90 H 82 V 96 H 18 V 90 H 44
    L 46 66 L 24 38 Z M 33 38 L 47 56 V 38 Z M 54 38 V 56 L 67 38 Z
  cactus: >-
    M 39 11 A 11 11 0 0 1 61 11 V 48 H 68 Q 73 48 73 43 V 26 A 8 8 0 0 1 89 26 V 46 Q 89 63 72 63 H 61 V 100 H 39 V 76
    H 28 Q 11 76 11 59 V 39 A 8 8 0 0 1 27 39 V 56 Q 27 61 32 61 H 39 Z
  longship: >-
    M 0 44 Q 4 32 14 38 L 10 46 Q 10 70 30 70 H 47 V 62 H 24 Q 32 38 24 14 H 47 V 4 H 53 V 14 H 74 Q 82 38 74 62 H 53
    V 70 H 70 Q 90 70 90 46 L 88 34 L 100 40 Q 102 94 66 94 H 34 Q 0 94 4 48 Z
  globe: >-
    M 50 1 A 49 49 0 0 1 50 99 A 49 49 0 0 1 50 1 Z M 47 9 Q 33 24 32 47 H 47 Z M 53 9 V 47 H 68 Q 67 24 53 9 Z
    M 47 53 H 32 Q 33 76 47 91 Z M 53 53 V 91 Q 67 76 68 53 Z M 37 10 Q 10 20 8 47 H 26 Q 27 26 37 10 Z
    M 63 10 Q 73 26 74 47 H 92 Q 90 20 63 10 Z M 8 53 Q 10 80 37 90 Q 27 74 26 53 Z M 74 53 Q 73 74 63 90 Q 90 80 92 53 Z
  lady: >-
    M 50 0 C 68 0 76 14 76 30 C 76 44 84 50 88 56 C 80 64 68 64 60 60 C 62 70 92 68 94 100 H 6 C 8 68 38 70 40 60
    C 32 64 20 64 12 56 C 16 50 24 44 24 30 C 24 14 32 0 50 0 Z M 57 18 Q 50 30 34 32 C 34 62 66 62 66 32 Q 60 28 57 18 Z
  gentleman: >-
    M 50 0 C 68 0 73 12 71 30 C 71 48 61 59 50 59 C 39 59 29 48 29 30 C 27 12 32 0 50 0 Z
    M 38 19 L 34 30 C 34 62 66 62 66 30 L 62 19 Q 50 24 38 19 Z
    M 34 62 L 50 98 L 66 62 C 84 68 98 68 98 100 H 2 C 2 68 16 68 34 62 Z M 45 64 H 55 L 52 70 L 55 79 L 50 90 L 45 79 L 48 70 Z
