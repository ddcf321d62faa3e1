/**
 * Labels and help for a book's keys. A key that is missing here still gets a field, labelled with its name.
 */

import { choiceLabel, optionLabel, toLabel } from "../core/labels.js";

/** @type {Record<string, {label?: string, help?: string, example?: string, rows?: number, what?: string, choices?: Record<string, string>}>} */
const KEY_LABELS = {
  about_author: { label: "About the author", rows: 3, help: "A page after the solutions." },
  also_by: { label: "Your other books", rows: 2, help: "One title on each line." },
  author: { label: "Author", example: "Your name" },
  bindings: {
    label: "The bindings' figures",
    rows: 3,
    example: "kdp:\n  most_pages: 900",
    help: "In YAML, if a service has changed its rules.",
  },
  blurb: { label: "Words on the back", rows: 5 },
  copyright: { rows: 2, example: "© Your name" },
  cover: { label: "Design" },
  cover_colour: { label: "Colour" },
  cover_picture: { label: "Your own picture", what: "a picture" },
  cover_picture_fills: {
    label: "The picture fills",
    choices: { frame: "A frame", front: "The front", wrap: "Front and back" },
  },
  cover_text: { label: "Title over the picture", help: "Turn it off if your picture has its own." },
  dedication: { rows: 3, help: "On a page of its own, with its lines kept." },
  description: {
    label: "A note to yourself",
    rows: 2,
    help: "It is kept in the book's file, and not printed.",
  },
  exclude: { what: "earlier books", help: "Their PDFs, or any puzzle files." },
  font: { what: "a font" },
  from: {
    label: "Puzzle file",
    what: "a puzzle file",
    help: "One saved from Compose, or an earlier PDF from printkit.",
  },
  ink: { label: "Ink inside" },
  introduction: { rows: 5, help: "Leave an empty line between paragraphs." },
  isbn: { label: "ISBN" },
  kind: { label: "Kind", choices: { crosscards: "CrossCards" } },
  layout: {
    label: "Layout of the cover and pages",
    what: "a layout",
    help: "A YAML file, such as one from Layouts.",
  },
  library: { label: "Their numbers", help: "Such as 1-50,73. Type any for a random choice." },
  made_with: { label: "Say “Made with printkit”", help: "In small print, with the seed." },
  margin: { label: "Outer margin", help: "Such as 12mm, or a share of the page's shorter side." },
  page: { example: "Such as 6x9in" },
  paper: { label: "Printer's paper", example: "Such as 6x9in" },
  paper_thickness: { label: "Thickness of a sheet" },
  per_page: { label: "On a page" },
  puzzle_layouts: {
    label: "Layout",
    what: "a layout",
    choices: { cardoku: "Cardoku pages", crosscards: "CrossCards pages", lesson: "lessons" },
  },
  seed: { help: "The same number gives the same puzzles again." },
  stock: { label: "The service's paper" },
  text_size: { label: "Size of type", example: "Such as 11pt" },
  volume: { help: "Its number in a series. Each volume has other puzzles." },
};

/** @type {Record<string, {label: string, note: string}>} */
export const BINDING_LABELS = {
  booklet: { label: "Stapled", note: "Folded in half" },
  signatures: { label: "Sewn", note: "For a thick book" },
  punched: { label: "Ring binder", note: "Punched sheets" },
  screen: { label: "On screen", note: "A PDF with links" },
  kdp: { label: "Amazon KDP", note: "A paperback to sell" },
  lulu: { label: "Lulu", note: "A printed paperback" },
};

/** The keys that hold the user's own text, which are kept on switching to another starter. */
export const TEXT_KEYS = [
  "title",
  "subtitle",
  "author",
  "blurb",
  "dedication",
  "introduction",
  "about_author",
  "also_by",
  "copyright",
  "isbn",
];

/** The headings under More choices. A key that is under none goes at the end. */
export const FIELD_GROUPS = {
  "A series": ["volume", "exclude", "seed"],
  "The page": ["margin", "text_size", "ink", "made_with"],
  "Printing at home": ["flip", "backs", "reverse_backs", "paper_thickness"],
  "Your own design": ["layout", "puzzle_layouts", "theme", "language"],
  "The file": ["format", "dpi", "description", "bindings"],
};

/**
 * Return a key's label, help and example.
 * @param {string} name
 */
export function keyLabels(name) {
  return { label: optionLabel(name), ...KEY_LABELS[name] };
}

/**
 * Return the label for one of a key's choices.
 * @param {string} name
 * @param {string | number} choice
 */
export function keyChoiceLabel(name, choice) {
  const size = /^([\d.]+)x([\d.]+)(in|mm)$/.exec(String(choice));
  return size
    ? `${size[1]} × ${size[2]} ${size[3]}`
    : (KEY_LABELS[name]?.choices?.[choice] ?? choiceLabel(name, choice));
}

/**
 * Reword a message about a book's file, to show under the field of the key `name`.
 * @param {string} message
 * @param {string} name
 * @param {string[]} keys All that it may mention.
 */
export function rewordForField(message, name, keys) {
  const withoutKey = message.replace(`'${name}' is `, "This is ").replace(`'${name}': `, "");
  const reworded = withoutKey
    .replace(/use binding: [^.]+/, "choose another binding")
    .replace(/'(\w+)'/g, (quoted, key) => (keys.includes(key) ? `“${keyLabels(key).label}”` : quoted));
  return reworded.replace(/^[a-z]+ /, toLabel);
}
