description: Number-card games with hidden cards and a common stack, for games to extend.
extends: base-numbers

places:
  stacks: {face_up: top, about: ""}
  common: {letter: S, label: Common stack, rest: yes, face_up: none, rule: {sign: turn, text: "Turn one card at a time."}}
  turned:
    letter: T
    label: Open pile
    deal: 1
    rule: {sign: land, text: Play the free card.}

rules:
  setup:
    text: Shuffle well. Deal the working stacks as shown, and one card to the open pile. The rest are the common stack.
  winning:
    text: >-
      You win when every card is on the solution stacks. There is no score. You lose if you go right through the common
      stack with no card to play and no new move.
  moves:
    heading: Moves
    text:
      - "A card is free if no other card lies on it. Move a free card from a working stack or the open pile to one of these:"
      - "A working stack: put it on the free card there, which must be the same {suit} and one higher."
      - "Its solution stack: the 0 goes first, then the 1, and so on. There it stays."
    examples:
      - {move: 4 drop, to: 5 drop, text: "It is the same {suit}, and one lower."}
      - {move: 4 flower, to: 5 drop, legal: no, text: "The {suit}s are different."}
      - {move: 6 drop, to: 5 drop, legal: no, text: A working stack builds down.}
      - {move: 0 tree, to: solutions Trees, text: A 0 starts its solution stack.}
  runs:
    heading: Working stacks
    text:
      - Face-up cards of one {suit} that count down to the free card, such as 7-6-5, are a run. You may move any run as
        one, even part of a longer one, to wherever its highest card could go on a working stack.
      - An empty working stack takes any free card or run. When a face-down card becomes free, turn it face up.
  common:
    heading: Common stack
    text: >-
      Whenever you like, turn one card from it face up onto the open pile. When it runs out, turn the open pile over,
      without shuffling, to make a new common stack. You may do so as often as you like.
