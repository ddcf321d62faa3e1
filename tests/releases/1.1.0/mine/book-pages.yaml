extends: book
words: {contents_title: Inside}
boxes:
  cover_author: {face: italic}
  promise: {text: Checked twice over.}
  cover_title: {text: "The {title}"}
