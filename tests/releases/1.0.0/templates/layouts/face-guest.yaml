description: A GlobalCafe guest. Ladies have a round frame and an open name plate; gentlemen a square and a solid one.
part: face

words: {lady: ""}

boxes:
  frame: {width: 88%, height: 88%, clip: yes, stroke: "{colour}", line: 2%, cases: {lady: {radius: 16%}}}
  guest: {in: frame, left: 1%, top: 17%, width: 44%, height: 56%, aspect: 0.72, shape: "{icon}", fill: ink}
  emblem: {in: frame, right: 6%, top: 21%, width: 49%, height: 49%, aspect: 1, shape: "{symbol}", fill: "{colour}"}
  sex: {in: frame, top: 3%, height: 14%, text: "{name}", size: 10%, face: semibold, align: centre, valign: middle,
        leading: 0.9, wrap: no}
  nation: {in: frame, bottom: 0, height: 23%, padding: 0 2%, fill: "{colour}", stroke: "{colour}", text: "{suit}",
           size: 15%, face: bold, colour: paper, align: centre, valign: middle, leading: 0.9, wrap: no,
           cases: {lady: {fill: null, colour: ink, padding: 0 5% 2% 5%}, low_ink: {fill: null, colour: ink}}}
