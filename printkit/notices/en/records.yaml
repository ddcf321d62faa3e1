# Progress that the app keeps.
damaged: >-
  The saved progress in {file} is damaged, or is from a later printkit, so it is left as it is.
  To start afresh, move that file away.
unreadable: "The saved progress in {file} cannot be read: {reason}."
bad_key: "'{key:.80}' cannot be the key of saved progress."
bad_content: This progress is not in a form that printkit can keep.
