# A name that is none of its choices, and what to try instead.
did_you_mean: Did you mean '{name}'?
choose_from: "Choose from: {names:commas}."
many_choices: There are {count:,} to choose from, such as {names:commas}.
no_choices: There are none to choose from.
value: Unknown {key} '{name:.80}'. {suggestion}
kind: Unknown kind of puzzle '{name:.80}'. {suggestion}
command: Unknown thing to make '{name:.80}'. {suggestion}
binding: Unknown binding '{name:.80}'. {suggestion}
book: Unknown book '{name:.80}'. {suggestion}
export: Unknown export '{name:.80}'. {suggestion}
fit: Unknown fit '{name:.80}'. {suggestion}
flip: Unknown flip '{name:.80}'. {suggestion}
game: Unknown game '{name:.80}'. {suggestion}
language: Unknown language '{name:.80}'. {suggestion}
layout: Unknown layout '{name:.80}'. {suggestion}
level: Unknown level '{name:.80}'. {suggestion}
name: Unknown name '{name:.80}'. {suggestion}
part: Unknown part '{name:.80}'. {suggestion}
sheet: Unknown sheet '{name:.80}'. {suggestion}
starter: Unknown starter '{name:.80}'. {suggestion}
template: Unknown template '{name:.80}'. {suggestion}
theme: Unknown theme '{name:.80}'. {suggestion}
