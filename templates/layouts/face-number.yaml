description: What the number cards' faces share, such as stacked fractions. They extend this one.
extends: face

boxes:
  # Upside down, a b would be a q.
  index: {cases: {alphabet: {twin: no}}}
  far_symbol: {cases: {alphabet: {twin: no}}}
  # Each face gives this its place.
  stacked_fraction: {when: numerator, width: 80%, height: 84%, stack: across, align: centre}
  whole_part: {in: stacked_fraction, when: whole_part, width: 38%, height: 100%, text: "{whole_part}", size: 58%,
               face: bold, colour: "{fill}", align: centre, valign: middle, leading: 0.9, wrap: no, line: 3%,
               cases: {outlined: {outline: "{colour}", face: black}}}
  fraction_terms: {in: stacked_fraction, width: 62%, height: 100%}
  numerator: &term {in: fraction_terms, top: 0, height: 46%, text: "{numerator}", room_for: "{longest_term}",
                    size: 108%, face: bold, colour: "{fill}", align: centre, valign: middle, leading: 0.9, wrap: no,
                    line: 3%, cases: {outlined: {outline: "{colour}", face: black}}}
  fraction_bar: {in: fraction_terms, width: 84%, height: 4.5%, radius: 2%, fill: "{colour}"}
  denominator: {<<: *term, top: 54%, text: "{denominator}"}
