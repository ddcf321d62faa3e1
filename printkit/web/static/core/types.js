/** Types of the JSON that the server takes and returns. */

/**
 * What to make. A file option holds a path in the `project`, or a name from `files` or `texts`.
 * @typedef {object} Request
 * @property {string} command
 * @property {Record<string, any>} options
 * @property {string} [project]
 * @property {string} [version] Changes whenever the project's files do.
 * @property {Record<string, string>} [files] In base64.
 * @property {Record<string, string>} [texts]
 * @property {Record<string, Crop>} [crops] To try, in place of those in the tables of pictures.
 * @property {boolean} [unfolded] Whether a folded book's preview has its pages in reading order.
 */

/**
 * A command's option or a book's key, as it is declared.
 * @typedef {object} Option
 * @property {string} name
 * @property {string} help
 * @property {"flag" | "integer" | "length" | "choice" | "text" | "mapping" | "records"} type
 * @property {any} default
 * @property {string} unset What happens when it has no value, in words, unless `default` says so.
 * @property {any[]} choices
 * @property {number | null} least
 * @property {number | null} most
 * @property {boolean} several
 * @property {boolean} list Whether its several values are a real list, and not text with commas.
 * @property {string[]} accept The endings of the files that it can name.
 * @property {Option[]} fields The keys of each of its records.
 */

/** @typedef {{name: string, description: string}} Template */
/** @typedef {Template & {title: string, players: string, command: string, cards: string[], face: string, back: string}} Game */
/** @typedef {{title: string, folded: boolean, least: number, most: number, unused: string[]}} BookBinding */
/** @typedef {Template & {game: string, cards: string[], texts: Record<string, string>}} Starter */
/** @typedef {{across: number, down: number}} Readings */
/** @typedef {{paper: string, savedPaper: string | null, offsets: Record<string, Readings>, rulers: Readings}} Printer */

/**
 * @typedef {object} Catalogue
 * @property {string} version
 * @property {Printer} printer
 * @property {Record<string, Option[]>} commands
 * @property {Game[]} games
 * @property {Record<string, {sizes: number[], usual: number}>} grids By kind of puzzle.
 * @property {Record<string, BookBinding>} bindings
 * @property {(Template & {colours: Record<string, string>})[]} themes
 * @property {{name: string, colour: string}[]} inks
 * @property {string[]} fonts The families that are installed on this computer.
 * @property {Template[]} faces
 * @property {Template[]} backs
 * @property {Template[]} covers
 * @property {Template[]} books
 * @property {Template[]} exports
 * @property {Starter[]} starters
 * @property {{name: string, title: string}[]} languages
 */

/** @typedef {{option: string, value: string | null}} OptionPart */
/** @typedef {{key: string, value: string | null}} KeyPart A key in a YAML file. */

/**
 * An error, a warning or a note.
 * @typedef {object} Notice
 * @property {string} code
 * @property {string[]} causes The codes of the notices that it wraps.
 * @property {string | null} option
 * @property {string | null} key The YAML key that it is about.
 * @property {string | null} file
 * @property {number | null} line
 * @property {string | null} place The file and line in words, unless the sentence has them.
 * @property {(string | OptionPart | KeyPart)[]} parts Its sentence.
 * @property {string[]} [keys] On a book's screens: the keys that it mentions.
 * @property {(string | number)[]} [path] For one of the page's own: a book's key, or the way into a section.
 */

/** @typedef {{part: string, page: number, url: string, width: number, height: number}} PageImage */

/**
 * @typedef {object} Job
 * @property {string} id
 * @property {string} name
 * @property {number | null} seed
 * @property {number} sheets
 * @property {Record<string, number>} pageCounts For each part of a book, such as its lessons.
 * @property {{part: string, name: string, pages: number, contents: {title: string, page: number}[]}[]} documents
 * @property {PageImage | null} image
 * @property {Notice[]} notes
 * @property {Notice[]} warnings
 * @property {{fact: Notice, met: boolean}[]} checklist
 * @property {{text: string, option: string | null}[]} commandLine In pieces, to be joined by spaces.
 * @property {string[]} needs The files that the command expects in its folder.
 */

/** @typedef {{fit?: string, focus?: string}} Crop With neither, a picture is framed like the others. */
/** @typedef {{doing: string, done: number, total: number}} Progress */

export {};
