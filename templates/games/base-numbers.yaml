description: The places and rules that the number-card games share, for games to extend.

places:
  stacks:
    letter: W
    label: Working stack
    spread: yes
    about: Overlap them so that every number shows.
    rule: {sign: down, cards: [7, 6, 5], text: "Down in one {suit}.\nWhen empty: any card."}
  solutions:
    letter: F
    label: Solution stack
    about: One for each {suit}, built up from 0.
    rule: {sign: up, cards: [0, 1, 2], text: "Start with 0.\nUp in one {suit}."}

rules:
  aim:
    heading: Aim
    text: Move every card to the solution stacks, so that each holds one {suit} in order from 0 upwards.
  setup:
    heading: Set up
    text: Shuffle well and deal as shown. The working stacks may grow past the edge of the mat.
    show: table
  moves: null
  runs: null
  common: null
  winning:
    heading: Winning
    text: You win when every card is on the solution stacks. There is no score. You lose if you cannot move, or can only
      move cards back and forth.
