# A language's file.
no_message: no message is called '{name}'. {suggestion}
missing_messages: "{file} lacks {missing:,} of the {total:#message}, such as '{name}'. Those are taken from {fallback}."
unknown_locale: "'{locale:.40}' is not a known locale. Give a code such as it or pt-BR, or that of a language with the same plurals."
bad_spine: "'spine' should be down or up, the way that it reads."
bad_letters: "'letters' should be like {{A: A, J: B, Q: D, K: K}}."
bad_letter: "'{rank}' should be one or two letters."
shared_letter: each rank needs a letter of its own, but they are {letters:and}.
unused: nothing prints '{name}'.
unused_typo: nothing prints '{name}'. Did you mean '{nearest}'?
not_a_group: "'{name}' should hold messages, such as '{example}'."
not_a_list: "'{name}' should be a list of {count}, as in English."
not_text: "'{name}' should be text. If it holds a colon or starts with a bracket, put it in quotes."
not_plural: "'{name}' is the same for any number, so it has no plural forms."
needs_other: "'{name}' needs the form 'other', and may also have {forms:or}."
unknown_form: "'{form}' is not a plural form. {suggestion}"
unknown_blank: "'{name}' has no blank {{{blank:.40}}}. {suggestion}"
no_blanks: "'{name}' has no blank {{{blank:.40}}}. It has none at all."
blank_left_out: "'{name}' leaves out {{{blank}}}, which the English has."
lone_brace: "in '{name}', a brace has no partner. A blank is like {{name}}."
