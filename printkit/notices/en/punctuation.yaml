# Punctuation that differs between languages.
quoted: "'{text}'"
after_subject: ": "
