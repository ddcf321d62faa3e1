description: The places and rules that the number-card games share, for games to extend.

places:
  stacks: {letter: W, label: Working stack, spread: yes, about: "Overlap them so that every number shows."}
  solutions: {letter: F, label: Solution stack, about: "One for each {suit}, built up from 0."}

rules:
  aim:
    heading: Aim
    text: Move every card to the solution stacks, so that each holds one {suit} in order from 0 upwards.
  setup:
    heading: Set up
    text: Shuffle well and deal as shown. The working stacks run off the foot of the mat as they grow.
    show: table
  moves: null
  runs: null
  common: null
  winning:
    heading: Winning
    text: >-
      You win when every card is on the solution stacks. There is no score. If no move helps, that deal is lost:
      shuffle and try again.
