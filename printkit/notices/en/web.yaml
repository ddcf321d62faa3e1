# The browser app's server.
port_in_use: Port {port} is in use. Choose another, or leave out `port` for a free one.
port_not_allowed: Port {port} is not allowed. Choose another, or leave out `port` for a free one.
foreign_page: printkit answers only its own pages.
no_secret: >-
  This address is incomplete or out of date. Run printkit web again, and it opens the right one.
running_on_another_port: >-
  printkit is already running for these projects, on port {port}. Leave out `port` to open it, or stop it first.
new_address: >-
  The address is new, since printkit is on another port than last time. Older tabs and bookmarks cannot reach it.
  Your saved projects are all there.
address_lost: printkit is already running for these projects, but its address is lost. Stop it, and start it again.
cannot_keep_address: "printkit could not keep its address in {folder}: {reason}."
http_error: "{reason}."
built_in_file: built-in {name}

# Requests.
not_json: The request is not a JSON object that printkit can read.
request_too_large: The choices and texts pass the limit of {megabytes} MB.
wrong_type: The request's '{name}' should be of the type {type}.
bad_card_side: The request's 'card' should be front or back.
bad_view: The request's 'page' and 'width' should be whole numbers.
unknown_option: There is no option '{name:.80}' here.
required_option: Choose the `{name}` first.
not_text_or_number: It should be text or a number.
hidden_character: It holds the hidden character U+{number:04X}. Remove it.
no_pages: This has no pages to show.

# Added files and downloads.
bad_file_name: "{name} cannot be the name of a file here. Give it a plainer one."
file_removed: A file was removed.
download_gone: This file is no longer here. Press Download again.
preview_gone: This preview is no longer here. Change something to make it again.

# Workers.
worker_lost: The work stopped unexpectedly, perhaps for lack of memory. Try something smaller.
out_of_memory: printkit ran out of memory. Try fewer puzzles or smaller pictures.
temporary_folder: "printkit could not use its temporary folder: {reason}."
internal_error: printkit failed, through a fault of its own. The terminal has the details.

# Opening a book's file.
unknown_book_key: unknown key '{name}' for a book. {suggestion}
not_sections: "'{name}' should be a list, such as [{{kind: cardoku, count: 10}}]."
not_mapping: "'{name}' should be 'key: value' lines."
not_text: "'{name}' should be text. If it holds a colon or starts with a bracket, put it in quotes."

# Opening a filled-in PDF on the Solve screen.
answers_left_off: "Not among the cards to place, and so left off the board: {answers:and}."
answer_in_cell: “{answer}” in {cell} of puzzle {number}
