description: A kit's rule sheet.
extends: [kit-page, kit-words, art-making]
part: rules

# While these are empty, the language's own grammar does their work. They could be "{others} and {last}",
# "{count} {lower_case_plural}" (or with {plural}), "{count} card" and "{count} cards".
words: {and: "", several_places: "", one_card: "", cards_counted: ""}

boxes:
  # A solitaire's tips and odds take room, and its sheet closes up to stay on one page.
  page: {cases: {has_odds: {gap: 0.6em}}}
  making: {in: page, when: [first, making], unless: cramped, stack: down, gap: 0.2em}
  making_heading: {in: making, text: !say rule_sheet.making, size: 0.88em, colour: "{cloth}"}
  steps: {in: making, stack: across, gap: 0.9em, cases: {large_print: {stack: down, gap: 0.2em}}}
  paper_step: &step {in: steps, when: on_paper, stack: across, gap: 0.4em,
                     cases: {many_parts: {width: 32%}, large_print: {width: auto}}}
  card_step: {<<: *step, when: on_card, width: 30%, cases: {many_parts: {width: 27%}, large_print: {width: auto}}}
  cut_step: {<<: *step, when: has_cards, cases: {}}
  glue_step: {<<: *step, when: has_more, cases: {}}
  paper_picture: &picture {in: paper_step, top: 0.1em, width: 2.7em, height: 2.7em, shape: making_paper, stroke: accent, line: 0.7pt,
                           cases: {large_print: {width: 1.6em, height: 1.6em}}}
  card_picture: {<<: *picture, in: card_step, shape: making_card}
  cut_picture: {<<: *picture, in: cut_step, shape: making_cut}
  glue_picture: {<<: *picture, in: glue_step, shape: making_box}
  paper_words: &advice {in: paper_step, width: fill, text: !say rule_sheet.on_paper, size: 0.8em, leading: 1.15,
                        cases: {two_files: {text: !say rule_sheet.this_file_on_paper}}}
  card_words: {<<: *advice, in: card_step, text: !say rule_sheet.on_card,
               cases: {two_files: {text: !say rule_sheet.other_file_on_card}}}
  cut_words: {<<: *advice, in: cut_step, text: "{how_to_print}", cases: {}}
  glue_words: {<<: *advice, in: glue_step, text: !say rule_sheet.the_rest, cases: {}}

  section: {in: page, each: sections, stack: down, gap: 0.5em, cases: {shows_table: {height: fill}}}
  divider: {in: section, unless: large_print, top: -0.45em, height: 0, shape: line, stroke: "{soft}", line: 0.5pt,
            cases: {has_odds: {top: -0.3em}}}
  words: {in: section, stack: across, gap: 1em, cases: {large_print: {stack: down, gap: 0}}}
  heading: {in: words, width: 5.8em, text: "{heading}", size: 1.2em, face: bold, colour: "{cloth}", leading: 1.08,
            cases: {large_print: {width: auto, leading: 1.25}}}
  body: {in: words, stack: down, gap: 0.2em}
  paragraph: {in: body, each: paragraphs, stack: across, gap: 0.5em}
  bullet: {in: paragraph, when: listed, text: "•", colour: "{cloth}"}
  text: {in: paragraph, width: fill, text: "{text}", markup: yes, cases: {lead: {text: "<b>{lead}</b>{text}"}}}

  suit_key: {in: body, when: shows_suits, padding: 0.1em 0 0 0, column_width: 6.8em, gap: 0.3em}
  suit: {in: suit_key, each: suits, stack: across, gap: 0.4em}
  symbol: {in: suit, height: 1.5em, aspect: 1, shape: "{symbol}", fill: "{fill}", stroke: "{colour}", line: 0.2pt,
           cases: {outlined: {line: 0.9pt}}}
  suit_name: {in: suit, width: fill, text: "{suit}", size: 0.92em, valign: middle, leading: 1,
              cases: {cramped: {condense: 0.85}}}
  icon_key: {in: body, when: shows_icons, padding: 0.3em 0 0 0, column_width: 6.8em, gap: 0.3em}
  icon_entry: {in: icon_key, each: icons, stack: across, gap: 0.4em}
  icon: {in: icon_entry, unless: short, height: 1.5em, aspect: 1, shape: "{icon}", fill: "{cloth}"}
  icon_short: {in: icon_entry, when: short, height: 1.5em, text: "{short}", size: 1.2em, face: bold, colour: "{cloth}",
               valign: middle, leading: 1}
  icon_name: {in: icon_entry, width: fill, text: "{name}", size: 0.92em, valign: middle, leading: 1}

  # The diagram takes whatever room the page has to spare.
  figure: {in: section, when: shows_table, height: fill, min_height: 18.5em, padding: 0.7em 1em, radius: 0.5em, fill: "{wash}",
           stack: across, gap: 1.2em,
           cases: {low_table: {min_height: 9em}, tall_table: {min_height: 26em}, wide_table: {stack: down, gap: 0.5em}, low_ink: {fill: null, stroke: line},
                   large_print: {min_height: 21em, stack: down, gap: 0.5em, padding: 0.6em}, cramped: {min_height: 0}}}
  diagram: {in: figure, width: 70%, drawing: diagram,
            cases: {wide_table: {width: auto, height: fill}, large_print: {width: auto, height: fill, min_height: 16em},
                    low_table: {min_height: 7em}, tall_table: {min_height: 24em}, cramped: {min_height: 0}}}
  key: {in: figure, stack: down, gap: 0.5em, valign: middle, cases: {wide_table: {gap: 0.1em}, large_print: {gap: 0.2em}}}
  key_entry: {in: key, each: key, stack: across, gap: 0.4em}
  sample: {in: key_entry, when: sample, top: 0, width: 2em, height: 2em, drawing: sample,
           cases: {large_print: {width: 1.2em, height: 1.2em}}}
  place: {in: key_entry, width: fill, text: !say rule_sheet.key, markup: yes, size: 0.92em, leading: 1.2}

  examples: {in: section, when: examples, unless: cramped, columns: 4, gap: 0.6em,
             cases: {trio_of_examples: {columns: 3}, pair_of_examples: {columns: 2}, large_print: {columns: 2}}}
  example: {in: examples, each: examples, padding: 0.8em 0.5em 0.4em 0.5em, radius: 0.5em, stroke: line, line: 0.5pt, stack: down, gap: 0.35em}
  scene: {in: example, height: 7em, drawing: scene,
          cases: {has_odds: {height: 6em}, squat: {height: 5.2em}, several_rows: {height: 12.5em}, large_print: {height: 8.5em}}}
  caption: {in: example, text: "{caption}", markup: yes, size: 0.88em, leading: 1.15, align: centre,
            cases: {illegal: {text: !say rule_sheet.illegal}, approved: {text: !say rule_sheet.approved}}}

  credit: {in: page, when: [last, credit], text: "{credit}", markup: yes, size: 0.85em, face: italic, colour: muted}
