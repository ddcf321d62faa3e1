# Numbers with their nouns, as in {total:#page}.
back: {one: "1 back", other: "{count:,} backs"}
box: {one: "1 box", other: "{count:,} boxes"}
card: {one: "1 card", other: "{count:,} cards"}
cell: {one: "1 cell", other: "{count:,} cells"}
character: {one: "1 character", other: "{count:,} characters"}
check: {one: "1 check", other: "{count:,} checks"}
clue: {one: "1 clue", other: "{count:,} clues"}
column: {one: "1 column", other: "{count:,} columns"}
copy: {one: "1 copy", other: "{count:,} copies"}
deal: {one: "1 deal", other: "{count:,} deals"}
face: {one: "1 face", other: "{count:,} faces"}
file: {one: "1 file", other: "{count:,} files"}
item: {one: "1 item", other: "{count:,} items"}
line: {one: "1 line", other: "{count:,} lines"}
message: {one: "1 message", other: "{count:,} messages"}
page: {one: "1 page", other: "{count:,} pages"}
picture: {one: "1 picture", other: "{count:,} pictures"}
puzzle: {one: "1 puzzle", other: "{count:,} puzzles"}
rank: {one: "1 rank", other: "{count:,} ranks"}
row: {one: "1 row", other: "{count:,} rows"}
sheet: {one: "1 sheet", other: "{count:,} sheets"}
side: {one: "1 side", other: "{count:,} sides"}
signature: {one: "1 signature", other: "{count:,} signatures"}
solution: {one: "1 solution", other: "{count:,} solutions"}
suit: {one: "1 suit", other: "{count:,} suits"}
walkthrough: {one: "1 walkthrough", other: "{count:,} walkthroughs"}
empty_cell: {one: "1 empty cell", other: "{count:,} empty cells"}
more: "{count:,} more"
