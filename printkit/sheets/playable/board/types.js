/** Types of the data from `printkit.sheets.playable`. A card is an index into `Appearance.deck`. Cells are numbered row by row. */

/** @typedef {number} Card */
/** @typedef {number} Cell */
/** @typedef {(Card | null)[]} Grid */

/**
 * @typedef {object} Page
 * @property {string} id The key of its settings. It differs between pages that differ in their puzzles.
 * @property {string} title
 * @property {boolean} revealed Whether the page only shows the solutions.
 * @property {Appearance} look
 * @property {Record<string, Kind>} kinds
 * @property {Puzzle[]} puzzles
 */

/**
 * The page's words, cards and themes.
 * @typedef {object} Appearance
 * @property {string} language
 * @property {Record<string, string | Record<string, string>>} words A message, or its plural forms.
 * @property {{code: string, rank: string, suit: number, keys: string[], spoken: string}[]} deck
 * @property {{name: string, symbol: string, outline: string, key: string}[]} suits
 * @property {Theme[]} themes
 * @property {string} theme The name of the one to begin with.
 * @property {boolean} largePrint
 */

/** @typedef {{name: string, label: string, colours: Record<string, string>, hollow: boolean}} Theme */

/**
 * One kind of puzzle at one size.
 * @typedef {object} Kind
 * @property {string} name
 * @property {number} size
 * @property {Card[]} deck
 * @property {string[]} cells Their names.
 * @property {{name: string, label: string, spoken: string, cells: Cell[]}[]} lines The rows, and then the columns.
 * @property {Clash[]} clashes
 * @property {Record<string, Clue>} clues
 * @property {{text: string, sketch: string[], right: boolean}[]} rules
 * @property {string[]} tips
 */

/**
 * Within any of the groups, a card may not meet those that `against` lists for it.
 * @typedef {{rule: string, groups: Cell[][], against: Card[][]}} Clash
 */

/**
 * A line must hold one of `ways`, and none of `unless`. A way is a list of needs: so many of these cards.
 * @typedef {{name: string, meaning: string, ways: Way[], unless: Way[]}} Clue
 * @typedef {[number, Card[]][]} Way
 */

/**
 * @typedef {object} Puzzle
 * @property {string} id The key of its progress, which is the same on every page that has it.
 * @property {string} kind A key of `Page.kinds`.
 * @property {number} number
 * @property {string} level
 * @property {boolean[]} meter
 * @property {Grid} grid
 * @property {Card[]} cards
 * @property {(string | null)[]} clues By line.
 * @property {Hint[]} [hints] One for each empty cell, so together they are the solution.
 * @property {Record<Cell, Card>} [filled] Answers that came with it, from a filled-in PDF. Only in the app.
 * @property {string} [text] The puzzle as a text file, to send to the server. Only in the app.
 * @property {string} [grade] Its level's name in files, such as "easy". Only in the app.
 */

/**
 * Why a card goes in a cell, once those of all earlier hints are placed.
 * @typedef {{cell: Cell, card: Card, steps: HintStep[], conclusion: string}} Hint
 * @typedef {{technique: string, text: string, shaded: Cell[], ringed: Cell[], lines: number[]}} HintStep
 */

/** @typedef {{cards: Record<Cell, Card>, notes: Record<Cell, Card[]>, shown?: true}} Position `shown` marks a revealed solution. */

/**
 * All that a player has done in one puzzle. It is stored, so later releases must go on reading it.
 * @typedef {object} Progress
 * @property {Position[]} states For undo and redo.
 * @property {number} at The current one.
 * @property {Cell[]} hinted The cells for which a hint has been seen.
 * @property {boolean} sawSolution
 */

/**
 * One puzzle's progress, wherever it is kept.
 * @typedef {object} KeptProgress
 * @property {Progress | undefined} value
 * @property {(progress: Progress) => void} set
 * @property {() => void} onChange Called when `value` has changed in another tab.
 * @property {boolean} [isRefused] Whether the browser will not store it.
 */

/**
 * What the app adds to a page of puzzles.
 * @typedef {object} Host
 * @property {(puzzle: Puzzle) => KeptProgress} [keep] In place of the browser's storage.
 * @property {(theme: Theme) => void} [onTheme]
 * @property {(puzzle: Puzzle, placed: Record<Cell, Card>) => Promise<Hint | undefined>} [findHint]
 */

/**
 * What a board shows.
 * @typedef {object} View
 * @property {Grid} grid
 * @property {Card[]} cards Those in the tray, whether or not they are on the grid.
 * @property {(string | null)[]} clues
 * @property {Cell[]} [fixed]
 * @property {Record<Cell, Card[]>} [notes]
 * @property {boolean} [noting]
 * @property {boolean} [locked] Whether no cell can be changed.
 * @property {Card[]} [setAside] Cards in the tray that are not in the puzzle.
 * @property {Marks} [marks]
 */

/**
 * @typedef {object} Marks
 * @property {Cell[]} [shaded]
 * @property {Cell[]} [ringed]
 * @property {Cell[]} [faded]
 * @property {Cell[]} [wrong]
 * @property {number[]} [lines]
 * @property {Record<Cell, Card[]>} [offered] Cards that are suggested for empty cells.
 */

/**
 * A message for the board to show, with any marks on the grid that go with it.
 * @typedef {object} Message
 * @property {"plain" | "good" | "bad" | "hint"} tone
 * @property {string[]} lines
 * @property {string} [heading]
 * @property {{label: string, act: () => void}} [action]
 * @property {() => void} [dismiss]
 * @property {Marks} [marks]
 */

export {};
