extends: kit-rules
boxes:
  title: {text: "House {title}"}
  players: null
