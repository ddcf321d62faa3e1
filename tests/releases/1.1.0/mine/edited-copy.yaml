words_from: games/freecell  # Words that you leave unchanged follow the run's language.
title: Freecell
description: "Every card is in view, and nearly every deal can be won"
extends: pack-standard
mat: {emblem: swallow, pattern: lattice, colour: green}
alternating: yes

table: |
  C C C C F F F F
  T T T T T T T T

places:
  columns:
    letter: T
    label: {name: Column, plural: Columns, counted: {one: "{count} column", other: "{count} columns"}}
    deal: [7, 7, 7, 7, 6, 6, 6, 6]
    spread: yes
    about: Overlap them so that every rank shows.
    rule: {sign: down, cards: [8S, 7H, 6C], text: "Down, alternating.\nWhen empty: any card."}
  cells:
    letter: C
    label: {name: Cell, plural: Cells, counted: {one: "{count} cell", other: "{count} cells"}}
    about: Each holds one card.
    rule: {sign: hold, text: Holds one card.}
  foundations:
    letter: F
    label:
      name: Foundation
      plural: Foundations
      counted: {one: "{count} foundation", other: "{count} foundations"}
    suits: [Spades, Hearts, Diamonds, Clubs]
    about: One for each suit.
    rule: {sign: up, cards: [A, 2, 3], text: "Start with the ace.\nUp in suit to the king."}

rules:
  aim: {heading: Aim, text: Clear the table before tea.}
  setup: {heading: Set up, text: "Shuffle well and deal as shown. The columns may grow past the
    edge of the mat.", show: table}
  moves:
    heading: Moves
    text:
      - "A card is free if no other card lies on it. Move one free card at a time, from a column or a cell, to
        one of these:"
      - "**A column:** put it on the free card there, which must be one rank higher. Put {red} (♥ ♦) on
        {black} (♠ ♣), or {black} on {red}. An empty column takes any free card."
      - "**An empty cell:** it may wait there as long as you like."
      - "**Its foundation:** the ace goes first, then the 2, and so on. There it stays."
    examples:
      - {move: 6H, to: 7S, text: "It is {red} on {black}, and one lower."}
      - {move: 6H, to: 7D, legal: no, text: "Both cards are {red}."}
      - {move: 8H, to: 7S, legal: no, text: A column builds down.}
      - {move: AD, to: foundations Diamonds, text: An ace starts its foundation.}
  runs: {heading: Runs, text: [
    "Cards that alternate and count down to the free card, such as 8♠ 7♥ 6♣, are a run. You may move any run
     as one, even part of a longer one, to a column where its highest card could go.",
    "To find how many cards may move as one, add one to the number of empty cells. Double that for each empty
     column, except one that you are moving to. Two empty cells and one other empty column allow six cards.",
    ]}
  winning: {heading: Winning, text: "You win when all four kings are on the foundations. There
    is no score. You lose if you cannot move, or can only move cards back and forth."}
