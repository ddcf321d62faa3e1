description: A page of solutions, as many as fit.
part: puzzles

lengths:
  solution_width: {usual: 18.5em, book: 15em}
  solution_height: {usual: 18.5em, book: 16.4em}
  solutions_gap: {usual: 1.4em, book: 1.1em}

boxes:
  solutions:
    in: page
    when: solutions
    height: fill
    column_width: solution_width
    row_height: solution_height
    gap: solutions_gap
  solution: {in: solutions, each: solutions, aspect: 0.93, valign: top, stack: down, gap: 0.1em}
  solution_board: {in: solution, height: fill, padding: 1.1em 0 0 1.1em}
