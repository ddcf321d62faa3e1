/**
 * Labels and help for a book's keys, where they differ from those of the options of the same names.
 */

import { choiceLabel, describeField, FIT_LABELS, optionLabel } from "../core/labels.js";
import { noticeText } from "../core/notices.js";

/** @import { Labels } from "../core/labels.js" */
/** @import { Catalogue, Notice, Option } from "../core/types.js" */

/** @type {Record<string, Labels>} */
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
  cover_colour: { label: "Colour", swatches: true },
  cover_picture: { label: "Your own picture", what: "a picture" },
  cover_picture_fills: {
    label: "The picture fills",
    choiceLabels: { frame: "A frame", front: "The front", wrap: "Front and back" },
  },
  cover_fit: {
    label: "How the picture fits",
    choiceLabels: FIT_LABELS,
  },
  cover_focus: { label: "Part of the picture to keep", help: "Crop sets this. Or type top, or 50% 30% 2x." },
  cover_text: { label: "Title over the picture", help: "Turn it off if your picture has its own." },
  dedication: { rows: 3, help: "On a page of its own, with its lines kept." },
  description: {
    label: "A note to yourself",
    rows: 2,
    help: "It is kept in the book's file, and not printed.",
  },
  exclude: { what: "earlier books", help: "Their PDFs, or any puzzle files." },
  first_volume: {
    label: "Start the series at",
    help: "Only if the earlier volumes are lost. Their puzzles may then be repeated.",
  },
  from: {
    label: "Puzzle file",
    what: "a puzzle file",
    help: "One saved from Compose, or an earlier PDF from printkit.",
  },
  ink: { label: "Ink inside" },
  introduction: { rows: 5, help: "Leave an empty line between paragraphs." },
  isbn: { label: "ISBN" },
  kind: { label: "Kind", choiceLabels: { crosscards: "CrossCards" } },
  layout: {
    label: "Layout of the cover and pages",
    what: "a layout",
    help: "A YAML file, such as one from Layouts.",
  },
  library: { label: "Their numbers", help: "Such as 1-50,73. Type any for a random choice." },
  made_with: { label: "Say “Made with printkit”", help: "In small print, with the seed." },
  margin: { label: "Outer margin", help: "Such as 12mm, or a share of the page's shorter side." },
  page: { noChoice: "Usual" },
  paper: { label: "Printer's paper" },
  paper_thickness: { label: "Thickness of a sheet" },
  per_page: { label: "On a page" },
  puzzle_layouts: {
    label: "Layout",
    what: "a layout",
    choiceLabels: { cardoku: "Cardoku pages", crosscards: "CrossCards pages", lesson: "lessons" },
  },
  seed: { help: "The same number gives the same puzzles again." },
  stock: { label: "The service's paper" },
  text_size: { label: "Size of type", example: "Such as 11pt" },
  volume: { help: "Its number in a series. An earlier number makes that volume again." },
};

/** @type {Record<string, {label: string, note: string}>} */
export const BINDING_LABELS = {
  booklet: { label: "Stapled", note: "Folded in half" },
  signatures: { label: "Sewn", note: "For a thick book" },
  punched: { label: "Ring binder", note: "Punched sheets" },
  loose: { label: "Loose sheets", note: "One side, to hand out" },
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
  "A series": ["volume", "first_volume", "exclude", "seed"],
  "What it holds": ["lessons", "contents", "openers", "notes", "front", "back"],
  "For a class": ["days", "copies", "order"],
  "The cover's picture": ["cover_fit", "cover_focus"],
  "The page": ["margin", "text_size", "ink", "pack", "made_with"],
  "Printing at home": ["flip", "backs", "reverse_backs", "paper_thickness"],
  "Your own design": ["layout", "puzzle_layouts", "theme", "language"],
  "The file": ["format", "dpi", "description", "bindings"],
};

/**
 * Join a key's declaration with its labels. The help of a command's option is not about a book.
 * @param {Option} key
 * @param {Catalogue} catalogue
 * @param {Labels} [overrides]
 */
export function describeKey(key, catalogue, overrides) {
  const common = { help: "", unset: "", noChoice: "As suits the binding", several: key.list };
  return describeField(key, catalogue, { ...common, ...KEY_LABELS[key.name], ...overrides });
}

/**
 * Return the label for one of a key's choices.
 * @param {string} name
 * @param {string | number} choice
 */
export function keyChoiceLabel(name, choice) {
  return KEY_LABELS[name]?.choiceLabels?.[choice] ?? choiceLabel(name, choice);
}

/**
 * Word a notice to go under the field of the key `name`, with the keys that it mentions named by their labels.
 * @param {Notice} notice
 * @param {string} name
 */
export function textAtKey(notice, name) {
  return noticeText(notice, ({ key, value }, index) => {
    const label = KEY_LABELS[key]?.label ?? optionLabel(key);
    if (value) return `“${label}: ${keyChoiceLabel(key, value)}”`;
    return index === 0 && key === name ? "This" : `“${label}”`;
  });
}
