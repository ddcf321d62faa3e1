description: No type under 16 pt, and strong contrast.
large_print: yes
text_size: 16pt
smallest_text: 16pt
thinnest_line: 0.75pt
colours:
  muted: "#1b1f23"
  line: "#5b6570"
