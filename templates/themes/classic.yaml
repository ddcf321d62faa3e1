description: Red and black suits with deep teal accents. Every other theme is laid over this one.
text_size: 10pt
smallest_text: 7pt
colours:
  paper: "#ffffff"
  ink: "#1b1f23"
  muted: "#5b6570"      # small print
  line: "#9aa4ad"       # thin rules
  cut: "#7d868f"        # cut marks
  accent: "#14555f"     # headings and frames
  highlight: "#d9a22e"  # ornaments
  tint: "#e6efef"       # panels and given cells
  shade: "#fce9ae"      # the evidence: where to look
  right_shade: "#d3eed3"  # cards that keep a rule or meet a clue
  wrong_shade: "#fbd5d2"  # cards that break a rule
  spades: "#1b1f23"
  hearts: "#c4202b"
  diamonds: "#c4202b"
  clubs: "#1b1f23"
  # The inks that --colours and game files name.
  black: "#1b1f23"
  red: "#c4202b"
  blue: "#1a56a8"
  green: "#1d7a3c"
  orange: "#d9700d"
  yellow: "#d9a400"
  purple: "#6d3494"
  pink: "#d6468a"
  teal: "#0d7d87"
  brown: "#7a4a21"
