/** Types of the JSON that the server takes and returns. */

/**
 * What to make. A file option holds a name from `files` (to upload ids) or from `texts` (to content).
 * @typedef {object} Request
 * @property {string} maker
 * @property {Record<string, any>} options
 * @property {Record<string, string>} [files]
 * @property {Record<string, string>} [texts]
 */

/**
 * An option, as its command declares it.
 * @typedef {object} Option
 * @property {string} name
 * @property {string} help
 * @property {"flag" | "integer" | "length" | "choice" | "text"} type
 * @property {any} default
 * @property {string} unset What happens when it has no value, in words.
 * @property {any[]} choices
 * @property {number | null} least
 * @property {number | null} most
 * @property {boolean} several
 * @property {string[]} accept The endings of the files that it can name.
 */

/** @typedef {{name: string, description: string}} Template */
/** @typedef {Template & {title: string, players: string, maker: string, cards: string[], face: string, back: string, coloured: boolean}} Game */
/** @typedef {Template & {game: string, cards: string[], texts: Record<string, string>}} Starter */
/** @typedef {{across: number, down: number}} Readings */
/** @typedef {{paper: string, offsets: Record<string, Readings>, rulers: Readings}} Printer */

/**
 * @typedef {object} Catalogue
 * @property {string} version
 * @property {Printer} printer
 * @property {Record<string, {options: Option[]}>} makers
 * @property {Game[]} games
 * @property {(Template & {colours: Record<string, string>})[]} themes
 * @property {{name: string, colour: string}[]} inks
 * @property {Template[]} faces
 * @property {Template[]} backs
 * @property {Template[]} covers
 * @property {Template[]} books
 * @property {Template[]} exports
 * @property {Starter[]} starters
 * @property {{name: string, title: string}[]} languages
 */

/** @typedef {{message: string, option: string | null}} Warning */
/** @typedef {{part: string, page: number, url: string, width: number, height: number}} PageImage */

/**
 * @typedef {object} Job
 * @property {string} id
 * @property {string} name
 * @property {number | null} seed
 * @property {number} sheets
 * @property {{part: string, name: string, pages: number, contents: {title: string, page: number}[]}[]} documents
 * @property {PageImage | null} shown
 * @property {string[]} notes
 * @property {Warning[]} warnings
 * @property {{fact: string, met: boolean}[]} checklist
 * @property {string} command
 * @property {string[]} needs The files that the command expects in its folder.
 */

/** @typedef {{doing: string, done: number, total: number}} Progress */
/** @typedef {{id: string, name: string}} Upload */

export {};
