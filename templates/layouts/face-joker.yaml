description: The jokers of the standard pack. face-standard extends this one.
extends: [face, art-joker-red, art-joker-black]

words: {joker_index: !say joker.index}

boxes:
  index: {cases: {joker: {width: 11%, height: 48%}}}
  index_icon: {cases: {joker: {top: 2.5%, width: 90%, height: 15%, shape: "{rank}_star, red_joker_star", fill: null,
                               stroke: null}}}
  joker_index: {in: index, when: joker, unless: cramped, top: 19%, height: 81%, text: "{joker_index}", size: 100%,
                face: bold, colour: "{colour}", align: centre, leading: 0.88, wrap: no}

  # A joker is the art named after its rank, on a board 100 wide and 140 high.
  stage: {when: joker, width: 74%, height: 84%, aspect: 0.714}
  jester: {in: stage, top: 0, width: 100%, aspect: 1, shape: "{rank}, red_joker", clip: yes, stroke: ink, line: 0.55%,
           cases: {low_ink: {fill: paper}}}
  jester_eyes: {in: jester, shape: "{rank}_eyes, red_joker_eyes", stroke: ink, line: 0.55%}
