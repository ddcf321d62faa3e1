extends: book
words: {contents_title: Inside}
boxes:
  promise: {text: Checked twice over.}
  cover_title: {text: "The {title}"}
