description: A colour for each suit. Hearts and diamonds are warm, spades and clubs are cool.
colours:
  diamonds: "#d9700d"
  clubs: "#1a56a8"
