/** Types of the JSON that a table is drawn from. The page knows no rules: it is told which moves are legal. */

/** @typedef {{x: number, y: number, width: number, height: number}} Area In points. */
/** @typedef {{url: string, width: number, height: number, titleHeight: number, areas: Area[]}} Mat It has an area for each spot. */
/** @typedef {{place: string, number: number, label: string, rank: string, suit: string, spread: boolean}} Spot A place on the mat, with any rank and suit that it shows. */

/**
 * How a game looks, with the user's choices.
 * @typedef {object} Design
 * @property {string} kind Which rules play it.
 * @property {string} game Its file's name.
 * @property {string} record The key of what is kept of it.
 * @property {string} rulesId By which the server finds its rules.
 * @property {string} title
 * @property {{width: number, height: number}} card
 * @property {{url: string, columns: number, rows: number}} sheet One picture of all the faces, and then the back.
 * @property {{name: string, suit: string}[]} faces
 * @property {boolean} hasShortRanks
 * @property {string} colour The mat's.
 * @property {Mat[]} mats From the shortest to the tallest.
 * @property {Spot[]} spots
 * @property {{heading: string, paragraphs: string[]}[]} rules
 */

/** @typedef {number | string} Key It stays with a card, and tells nothing of it. */
/** @typedef {{key: Key, face: number | null, angle?: number, note?: string}} Card One that lies face down has no face. `angle` is in degrees, and `note` is told after its name. */

/**
 * Some `cards` of a pile, from its card `at`. With `tap`, the move is made by one tap on that end of it.
 * @typedef {{source: number, at: number, cards: number, target: number, tap?: "source" | "target" | null}} Move
 */
/** @typedef {Omit<Move, "target"> & {target: number | null}} Attempt With no target, the cards could go nowhere. */

/**
 * What a player sees, and may do.
 * @typedef {object} Position
 * @property {Card[][]} piles Each from its bottom card up.
 * @property {Move[]} moves The best first.
 * @property {Key[][]} [moved] The cards of the moves that led to it, so that those are shown in turn.
 */

export {};
