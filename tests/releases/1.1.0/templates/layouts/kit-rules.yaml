words_from: layouts/kit-rules  # Words that you leave unchanged follow the run's language.
description: A kit's rule sheet.
extends: [kit-page, kit-words, art-making]
part: rules

# While these are empty, the language's own grammar does their work. They could be "{others} and {last}",
# "{count} {lower_case_plural}" (or with {plural}), "{count} card" and "{count} cards".
words: {and: "", several_places: "", one_card: "", cards_counted: ""}

boxes:
  making: {in: page, when: [first, making], unless: cramped, stack: down, gap: 0.2em}
  making_heading: {in: making, text: "**Make your kit.** Print at 100% (“actual size”), not “fit to page”.", size: 0.88em, colour: "{cloth}"}
  steps: {in: making, stack: across, gap: 0.9em, cases: {large_print: {stack: down, gap: 0.2em}}}
  paper_step: &step {in: steps, when: on_paper, stack: across, gap: 0.4em}
  card_step: {<<: *step, when: on_card, width: 30%, cases: {large_print: {width: auto}}}
  cut_step: {<<: *step, when: has_cards}
  glue_step: {<<: *step, when: has_more}
  paper_picture: &picture {in: paper_step, top: 0.1em, width: 2.7em, height: 2.7em, shape: making_paper, stroke: accent, line: 0.7pt,
                           cases: {large_print: {width: 1.6em, height: 1.6em}}}
  card_picture: {<<: *picture, in: card_step, shape: making_card}
  cut_picture: {<<: *picture, in: cut_step, shape: making_cut}
  glue_picture: {<<: *picture, in: glue_step, shape: making_box}
  paper_words: &advice {in: paper_step, width: fill, text: "**On paper,** 80–120 g/m²: {on_paper}.", size: 0.8em, leading: 1.15,
                        cases: {two_files: {text: "**This file on paper,** 80–120 g/m²: {on_paper}."}}}
  card_words: {<<: *advice, in: card_step, text: "**On card,** 200–300 g/m² (80–110 lb cover): {on_card}.",
               cases: {two_files: {text: "**The other file on card,** 200–300 g/m²: {on_card}."}}}
  cut_words: {<<: *advice, in: cut_step, text: "{how_to_print}", cases: {}}
  glue_words: {<<: *advice, in: glue_step, text: "Cut, fold and glue the rest as each sheet says.", cases: {}}

  section: {in: page, each: sections, stack: down, gap: 0.5em, cases: {shows_table: {height: fill}}}
  divider: {in: section, unless: large_print, top: -0.45em, height: 0, shape: line, stroke: "{soft}", line: 0.5pt}
  words: {in: section, stack: across, gap: 1em, cases: {large_print: {stack: down, gap: 0}}}
  heading: {in: words, width: 5.8em, text: "{heading}", size: 1.2em, face: bold, colour: "{cloth}", leading: 1.08,
            cases: {large_print: {width: auto, leading: 1.25}}}
  body: {in: words, stack: down, gap: 0.2em}
  paragraph: {in: body, each: paragraphs, stack: across, gap: 0.5em}
  bullet: {in: paragraph, when: listed, text: "•", colour: "{cloth}"}
  text: {in: paragraph, width: fill, text: "**{lead}**{text}"}

  suit_key: {in: body, when: shows_suits, padding: 0.1em 0 0 0, column_width: 6.8em, gap: 0.3em}
  suit: {in: suit_key, each: suits, stack: across, gap: 0.4em}
  symbol: {in: suit, height: 1.5em, aspect: 1, shape: "{symbol}", fill: "{fill}", stroke: "{colour}", line: 0.2pt,
           cases: {outlined: {line: 0.9pt}}}
  suit_name: {in: suit, width: fill, text: "{suit}", size: 0.92em, valign: middle, leading: 1,
              cases: {cramped: {condense: 0.7}}}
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
  place: {in: key_entry, width: fill, text: "**{label}:** {dealt}{about}", size: 0.92em, leading: 1.2}

  examples: {in: section, when: examples, unless: cramped, columns: 4, gap: 0.6em,
             cases: {trio_of_examples: {columns: 3}, pair_of_examples: {columns: 2}, large_print: {columns: 2}}}
  example: {in: examples, each: examples, padding: 0.8em 0.5em 0.4em 0.5em, radius: 0.5em, stroke: line, line: 0.5pt, stack: down, gap: 0.35em}
  scene: {in: example, height: 7em, drawing: scene, cases: {squat: {height: 5.2em}, several_rows: {height: 12.5em}, large_print: {height: 8.5em}}}
  caption: {in: example, text: "{caption}", size: 0.88em, leading: 1.15, align: centre,
            cases: {illegal: {text: "**No.** {caption}"}, approved: {text: "**Yes.** {caption}"}}}

  credit: {in: page, when: [last, credit], text: "{credit}", size: 0.85em, face: italic, colour: muted}

# A layout for a page of the rule sheet is given:
#   low_ink (flag): the theme asks for outlines in place of solid areas
#   large_print (flag): the theme is for large print
#   full_bleed (flag): the cards are printed with a bleed
#   tight (flag): the layout did not fit, and is being tried again with more of its room for words
#   cramped (flag): it did not fit even so, and is being tried without what it can spare
#   frugal (flag): ink is to be spared, as in low ink, in grey or with the user's own inks
#   first (flag): this is the first page
#   last (flag): this is the last page
#   making (flag): the kit has other parts to print and assemble
#   two_files (flag): those for paper and those for card are in separate files
#   has_cards (flag): the kit has the cards
#   has_more (flag): it has a mat or a box
#   {title}: the game's title
#   {description}: its subtitle
#   {players}: how many can play
#   {credit}: where the game comes from
#   {cards}: the number of cards in the deck
#   {cloth}: the colour of the game's mat
#   {weave}: a slightly lighter shade of it
#   {soft}: a light shade
#   {wash}: a very pale shade
#   {emblem}: the name of the game's emblem
#   {on_paper}: the parts to print on paper, with their pages
#   {on_card}: the parts to print on card
#   {how_to_print}: how the backs get onto the cards
#   diagram (drawing): the table as it is dealt
#   suits (list): the deck's suits
#       outlined (flag): the suit is printed hollow
#       {suit}: the suit's name
#       {symbol}: the name of its shape
#       {colour}: its ink
#       {fill}: its ink, or the paper's colour if it is hollow
#   sections (list): the sections on this page
#       shows_suits (flag): the section shows the suits
#       shows_icons (flag): it shows the cards that have icons
#       shows_table (flag): it shows the diagram
#       low_table (flag): the diagram is one row of piles
#       tall_table (flag): the diagram has five rows or more
#       wide_table (flag): it has fewer, and nine columns or more
#       pair_of_examples (flag): it has two examples
#       trio_of_examples (flag): its examples go best three to a row
#       {heading}: its heading
#       paragraphs (list): its paragraphs
#           listed (flag): the paragraph is an item of a list
#           {lead}: the words before its colon
#           {text}: the rest of it
#       examples (list): its examples of moves
#           illegal (flag): the move is not allowed
#           approved (flag): it is allowed, and another in the section is not
#           squat (flag): its cards are about square
#           several_rows (flag): its cards lie in several rows
#           {caption}: why it is allowed or not
#           scene (drawing): its cards
#   key (list): each kind of place in the diagram
#       {label}: its name
#       {dealt}: what is dealt to it
#       {about}: what it is for
#       sample (drawing): one such place, if it has a look
#   icons (list): one card for each icon
#       outlined (flag): the suit is printed hollow
#       underlined (flag): the rank would read as another upside down
#       ace (look): an ace
#       court (look): a jack, queen or king
#       blank (look): a spare card to write on
#       wild (look): a wild card
#       joker (look): a joker
#       lady (look): a lady in GlobalCafe
#       gentleman (look): a gentleman in GlobalCafe
#       {suit}: the suit's name
#       {symbol}: the name of its shape
#       {colour}: its ink
#       {fill}: its ink, or the paper's colour if it is hollow
#       {rank}: the card's rank
#       {name}: its name, or else its rank
#       {short}: the name as it fits in a corner
#       {icon}: the name of the shape that stands for its rank
#       {look}: the name of its look
