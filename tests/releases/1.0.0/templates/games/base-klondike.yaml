description: Number-card games with hidden cards and a common stack, for games to extend.
extends: base-numbers

places:
  stacks: {face_up: top, about: ""}
  common: {letter: S, label: Common stack, rest: yes, face_up: none}
  turned: {letter: T, label: Turned cards, about: Cards from the common stack land here.}

rules:
  moves:
    heading: Moves
    text:
      - You may play the card at the foot of any working stack, or the top one of the turned cards.
      - Put it on a working stack’s last card if that is the same {suit} and one higher. A 4 goes on the 5 of its {suit}.
      - Or put it on the solution stack of its {suit}, first the 0, then the 1, and so on. There it stays.
      - When a face-down card has nothing left on it, turn it face up.
  runs:
    heading: Runs and gaps
    text:
      - Face-up cards of one {suit} that count down by ones, such as 7-6-5, are a run. A run at the foot of a stack, or its
        lower part, may move as one onto the card that its highest card could go on.
      - An empty working stack takes any card or run.
  common:
    heading: Common stack
    text: >-
      Whenever you like, turn its top card face up onto the turned cards. When it runs out, turn that pile over,
      without shuffling, and go through it again, as often as you like.
