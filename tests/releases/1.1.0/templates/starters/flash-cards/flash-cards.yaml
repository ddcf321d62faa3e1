title: Flash cards
description: A question on each front and its answer on the back
players: For 1 learner, or 2

cards: flash-cards.csv

rules:
  aim: {heading: Aim, text: "Know the answer to all {cards} cards before you turn them over."}
  practice:
    heading: Practice
    text:
      - Shuffle the cards and hold them with the questions towards you.
      - Say your answer aloud, and then turn the card over.
      - If you were right, set the card aside. If not, put it at the bottom of the pile.
      - Tomorrow, begin with the cards that you had to put back.
