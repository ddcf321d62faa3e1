# Binding a book or any PDF at home.
sheets_without_signatures: "`sheets` is the size of a signature. Add `binding=signatures`, or leave it out."
reversed_without_separate: "`reverse_backs` is for a second run. Add `backs=separate`, or leave it out."
xfa_form: "{file} is an XFA form, whose pages only Adobe Reader shows. Print it to PDF there first."
too_many_pages: "{pages:,} pages are too many for {binding}. Try `binding=signatures`."
too_many_to_sew: "{pages:,} pages are too many for {binding}. Split the file, and sew it as several volumes."

sheets: "{pages:#page} on {sheets:#sheet} of {paper}."
sheets_on_right: "{pages:#page} on {sheets:#sheet} of {paper}, bound on the right."
signatures: "{pages:#page} on {sheets:#sheet} of {paper}, in {signatures:#signature} of up to {most:#sheet}."
signatures_on_right: >-
  {pages:#page} on {sheets:#sheet} of {paper}, in {signatures:#signature} of up to {most:#sheet}, bound on the right.
print_duplex: "{actual_size}, double-sided, flipping on the {flip} edge."
print_separate_backs: >-
  {actual_size}: the first file, then turn the sheets over on their {flip} edge and
  print the backs on them, first sheet first (`reverse_backs` turns that round). Try one sheet first.
print_reversed_backs: >-
  {actual_size}: the first file, then turn the sheets over on their {flip} edge and
  print the backs on them, last sheet first. Try one sheet first.
# The text is from the binding's file, which users may change.
instructions: "{text}"
trim: Cut the spare paper off at the corner marks.
