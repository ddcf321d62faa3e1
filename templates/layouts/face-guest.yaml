description: A GlobalCafe guest. A lady has an oval frame and a white name plate, and a gentleman a square and a dark one.
extends: [art-ladies, art-gentlemen]
part: face

words: {joker_tag: !say joker.tag}

# The tag appears only on the tiles of this symbol.
pips:
  globe: [[50, 50]]

boxes:
  bleed: {unless: low_ink, fill: "{colour}"}
  frame: {left: 6%, top: 6%, width: 56%, height: 65%, aspect: 0.862, clip: yes, fill: "#fdf3dc", stroke: paper, line: 1.6%,
          cases: {lady: {shape: ellipse}, low_ink: {fill: null, stroke: "{colour}"}}}
  # Each nation's guests are the art named after its symbol. Any other nation borrows Australia's.
  guest: {in: frame, bottom: -4%, width: 124%, aspect: 1, shape: "{icon}_{symbol}, {icon}_boomerang, {icon}", stroke: ink,
          line: 1.3%, cases: {low_ink: {fill: paper}}}
  tag_room: {left: 65.5%, top: 58.5%, width: 29%, height: 11.5%, cases: {tight: {left: 48%, width: 46.5%}}}
  tag: {in: tag_room, unless: cramped, pips: "{symbol}", radius: 30%, fill: highlight, stroke: ink, line: 0.4pt, text: "{joker_tag}",
        padding: 0 10%, size: 80%, face: black, align: centre, valign: middle, leading: 0.7, wrap: no, condense: 0.85,
        cases: {low_ink: {fill: paper}}}
  sex: {unless: cramped, left: 48%, right: 5%, top: 5%, height: 13%, padding: 0 1.5%, fill: ink, stroke: paper, line: 1%,
        text: "{name}", size: 9.5%, face: bold, colour: paper, align: centre, valign: middle, leading: 0.9, wrap: no,
        condense: 0.85, cases: {lady: {left: 62%, radius: 7%, fill: paper, colour: ink}, tight: {left: 14%},
                               low_ink: {fill: paper, stroke: "{colour}", colour: ink}}}
  emblem: {left: 65.5%, width: 29%, top: 22%, height: 37%, aspect: 1, shape: "{symbol}", fill: paper,
           cases: {low_ink: {fill: "{colour}"}}}
  nation: {left: 6%, right: 6%, bottom: 6%, height: 19%, padding: 0 4% 2% 4%, fill: ink, stroke: paper, line: 1.2%,
           text: "{suit}", size: 15%, face: bold, colour: paper, align: centre, valign: middle, leading: 0.9, wrap: no,
           condense: 0.85, cases: {lady: {radius: 10%, fill: paper, colour: ink},
                                   large_print: {bottom: 3%, height: 25%, wrap: yes},
                                   low_ink: {fill: null, stroke: "{colour}", colour: ink}}}
