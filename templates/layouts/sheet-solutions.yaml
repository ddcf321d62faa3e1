description: A page of solutions, as many as fit.
part: puzzles

lengths:
  solution_width: {usual: 18.5em, book: 12em}
  solution_height: {usual: 18.5em, book: 13.4em}
  small_solution_width: {usual: 14em, book: 28mm}
  small_solution_height: {usual: 15.5em, book: 36mm}
  solutions_gap: {usual: 1.4em, book: 0.7em}
  solution_padding: {usual: 1.1em 0 0 0.9em, lone: 1.5em 0 0 1.4em, large_solutions: "0"}
  # On a page that is not full, printkit replaces these so that its few grids fill it.
  spread_width: 100%
  spread_height: 100%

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
      spacious: {column_width: spread_width, row_height: spread_height}
      bare: {columns: 1, rows: 1}
  solution: {in: solutions, each: solutions, aspect: 0.89, valign: top, stack: down, gap: 0.1em,
             cases: {lone: {valign: middle, gap: 0.5em}}}
  solution_board: {in: solution, height: fill, padding: solution_padding}
