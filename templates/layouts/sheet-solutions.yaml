description: A page of solutions, as many as fit.
part: puzzles

lengths:
  solution_width: {usual: 18.5em, book: 11.2em, spacious: 23em}
  solution_height: {usual: 18.5em, book: 12.6em, spacious: 27em}
  small_solution_width: {usual: 14em, book: 8.3em}
  small_solution_height: {usual: 15.5em, book: 9.9em}
  solutions_gap: {usual: 1.4em, book: 0.7em}

boxes:
  solutions:
    in: page
    when: solutions
    height: fill
    column_width: solution_width
    row_height: solution_height
    gap: solutions_gap
    cases:
      small_grids: {column_width: small_solution_width, row_height: small_solution_height}
      bare: {columns: 1, rows: 1}
  solution: {in: solutions, each: solutions, aspect: 0.89, valign: top, stack: down, gap: 0.1em}
  solution_board: {in: solution, height: fill, padding: 1.1em 0 0 0.9em}
