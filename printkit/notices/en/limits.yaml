# A number outside its limits.
cards: The number of cards must be from {least:,} to {most:,}, not {count:,}.
page: The number of the page must be from {least:,} to {most:,}, not {count:,}.
pages: The number of pages must be from {least:,} to {most:,}, not {count:,}.
puzzles: The number of puzzles must be from {least:,} to {most:,}, not {count:,}.
puzzles_in_book: The number of puzzles in a book must be from {least:,} to {most:,}, not {count:,}.
puzzles_in_document: The number of puzzles in one printed document must be from {least:,} to {most:,}, not {count:,}.
puzzles_in_file: The number of puzzles in a file must be from {least:,} to {most:,}, not {count:,}.
puzzles_in_html: The number of puzzles in one HTML file must be from {least:,} to {most:,}, not {count:,}.
puzzles_on_screen: The number of puzzles to solve on screen must be from {least:,} to {most:,}, not {count:,}.
tiles: The number of sheets for the {part} must be from {least:,} to {most:,}, not {count:,}.
walkthroughs: The number of walkthroughs in one document must be from {least:,} to {most:,}, not {count:,}.
