description: Black ink alone, for laser printers and print services.
greyscale: yes
colours:
  ink: black
  muted: "#555555"
  line: "#909090"
  accent: black
  highlight: "#999999"
  tint: "#e8e8e8"
  shade: "#cccccc"
  right_shade: "#dddddd"
  wrong_shade: white  # so that grey never marks a fault; the wrong card is crossed out
  spades: black
  hearts: black
  diamonds: black
  clubs: black
  black: black
  red: black
  blue: black
  green: black
  orange: black
  yellow: black
  purple: black
  pink: black
  teal: black
  brown: black
