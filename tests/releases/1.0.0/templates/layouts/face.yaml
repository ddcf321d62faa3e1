description: The corner index that card faces share. The other faces extend this one.
part: face

# A game sets these by giving a card a `look`.
words: {ace: "", court: "", blank: "", wild: ""}

boxes:
  # The symbol is under the rank for a fanned hand, and opposite it for a column on the table.
  index: {unless: blank, left: 4.5%, top: 3.5%, width: 17%, height: 26%, twin: yes}
  rank: {in: index, unless: icon, top: 0, height: 52%, text: "{rank}", size: 112%, face: bold, colour: "{colour}", align: centre,
         valign: middle, leading: 0.9, wrap: no}
  rank_bar: {in: rank, when: underlined, bottom: 0, width: 48%, height: 7%, fill: "{colour}"}
  index_icon: {in: index, when: icon, top: 4%, width: 92%, height: 46%, aspect: 1,
               shape: "{icon}", fill: "{fill}", stroke: "{colour}", line: 4%}
  index_symbol: {in: index, when: symbol, top: 57%, width: 66%, height: 36%, aspect: 1, valign: top, shape: "{symbol}",
                 fill: "{fill}", stroke: "{colour}", line: 1%, cases: {outlined: {line: 6%}}}
  far_symbol: {when: symbol, right: 6.5%, top: 6%, width: 12%, height: 8.6%, aspect: 1, twin: yes, shape: "{symbol}",
               fill: "{fill}", stroke: "{colour}", line: 0.2%, cases: {outlined: {line: 1%}}}
  blank: {when: blank, width: 70%, height: 78%, radius: 5%, stroke: line, dash: 2% 2%, text: "{name}", size: 13%,
          face: semibold, colour: muted, align: centre, valign: middle}
