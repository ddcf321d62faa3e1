description: A ruler.
part: ruler
boxes:
  note: {text: "{title}", size: 7pt, leading: 1}
