/** Labels and help for a book's keys, where they differ from those of the options of the same names. */

import { choiceLabel, describeField, FIT_LABELS, optionLabel } from "../core/labels.js";
import { newStep } from "../core/project.js";
import { t, tLater } from "../core/words.js";

/** @import { FieldSpec, Labels } from "../core/labels.js" */
/** @import { Catalogue, Option } from "../core/types.js" */

/** @type {Record<string, Labels>} */
const KEY_LABELS = {
  about_author: { label: t("About the author"), rows: 3, help: t("A page after the solutions.") },
  also_by: { label: t("Your other books"), rows: 2, help: t("One title on each line.") },
  author: { label: t("Author"), example: t("Your name") },
  back: { label: t("Your pages at the back") },
  binding: {
    choiceLabels: {
      booklet: t("Stapled"),
      signatures: t("Sewn"),
      punched: t("Ring binder"),
      loose: t("Loose sheets"),
      screen: t("On screen"),
      kdp: "Amazon KDP",
      lulu: "Lulu",
    },
  },
  bindings: {
    label: t("The bindings' figures"),
    rows: 3,
    example: "kdp:\n  most_pages: 900",
    help: t("In YAML, if a service has changed its rules."),
  },
  blurb: { label: t("Words on the back"), rows: 5 },
  contents: { label: t("Table of contents") },
  copies: { label: t("Copies") },
  copyright: { label: t("Copyright"), rows: 2, example: t("© Your name") },
  cover: { label: t("Design#cover"), choiceLabels: { bold: t("Bold") } },
  cover_colour: { label: t("Colour#cover"), swatches: true },
  cover_picture: { label: t("Your own picture"), prompt: t("Choose a picture") },
  cover_picture_fills: {
    label: t("The picture fills"),
    choiceLabels: { frame: t("A frame"), front: t("The front"), wrap: t("Front and back") },
  },
  cover_fit: { label: t("How the picture fits"), choiceLabels: FIT_LABELS },
  cover_focus: {
    label: t("Part of the picture to keep"),
    help: t("Crop sets this. Or type top, or 50% 30% 2x."),
  },
  cover_text: { label: t("Title over the picture"), help: t("Turn it off if your picture has its own.") },
  days: { label: t("Days") },
  dedication: { label: t("Dedication"), rows: 3, help: t("On a page of its own, with its lines kept.") },
  description: {
    label: t("A note to yourself"),
    rows: 2,
    help: t("It is kept in the book's file, and not printed."),
  },
  exclude: { prompt: t("Choose earlier books"), help: t("Their PDFs, or any puzzle files.") },
  file: {
    label: t("Your file"),
    prompt: t("Choose a PDF or text file"),
    help: t("A PDF's pages are scaled to fit, and kept clear of the margins."),
  },
  first_volume: {
    label: t("Start the series at"),
    help: t("Only if the earlier volumes are lost. Their puzzles may then be repeated."),
  },
  from: {
    label: t("Puzzle file"),
    prompt: t("Choose a puzzle file"),
    help: t("One saved from Compose, or an earlier PDF from printkit."),
  },
  front: { label: t("Your pages at the front") },
  game: { label: t("Game"), prompt: t("Choose a game file") },
  hints: { label: t("Hints"), help: t("For the levels that you tick, on pages of their own.") },
  ink: { label: t("Ink inside"), choiceLabels: { black: t("Black#ink"), colour: t("Colour#ink") } },
  introduction: { label: t("Introduction"), rows: 5, help: t("Leave an empty line between paragraphs.") },
  isbn: { label: "ISBN" },
  kind: {
    label: t("Kind#puzzle"),
    choiceLabels: { cardoku: "Cardoku", crosscards: "CrossCards", solitaire: t("Solitaire") },
  },
  layout: {
    label: t("Layout of the cover and pages"),
    prompt: t("Choose a layout"),
    help: t("A YAML file, such as one from Layouts."),
  },
  lessons: {
    label: t("Lessons"),
    help: t("Full lessons teach the rules, and each technique that the puzzles need."),
    choiceLabels: { yes: t("Full#lessons"), rules: t("Rules alone"), no: t("None#lessons") },
  },
  library: { label: t("Their numbers"), help: t("Such as 1-50,73. Type any for a random choice.") },
  made_with: { label: t("Say “Made with printkit”"), help: t("In small print, with the seed.") },
  margin: { label: t("Outer margin"), help: t("Such as 12mm, or a share of the page's shorter side.") },
  notes: {
    label: t("Pages for notes"),
    help: t("They put each opener on the right, and fill the last sheet."),
  },
  number: { label: t("Their numbers"), help: t("Such as 1-20,617.") },
  openers: { label: t("Chapter openers"), help: t("A page with its title before each chapter.") },
  order: {
    label: t("Order of the sheets"),
    choiceLabels: { days: t("Day by day"), groups: t("Group by group") },
  },
  pack: {
    help: t("Number cards have pictures, for young children. They are for Cardoku up to 6×6."),
    choiceLabels: { standard: t("Playing cards"), numbers: t("Number cards") },
  },
  page: { noChoice: t("Usual#page") },
  pages: { label: t("Pages to take"), example: t("All of them, or such as 1-2,5") },
  paper: { label: t("Printer's paper") },
  paper_thickness: { label: t("Thickness of a sheet") },
  per_page: { label: t("On a page") },
  puzzle_layouts: {
    label: t("Layout"),
    prompt: t("Choose a layout"),
    choiceLabels: { cardoku: "Cardoku", crosscards: "CrossCards", lesson: t("Lessons") },
  },
  sections: { label: t("The puzzles") },
  seed: { help: t("The same number gives the same puzzles again.") },
  stock: {
    label: t("The service's paper"),
    choiceLabels: {
      white: t("White#paper"),
      cream: t("Cream"),
      standard_colour: t("Standard colour"),
      premium_colour: t("Premium colour"),
    },
  },
  subtitle: { label: t("Subtitle") },
  symbol: { label: t("Symbol on its sheets") },
  text: { label: t("Your text"), rows: 6, help: t("Leave an empty line between paragraphs.") },
  text_size: { label: t("Size of type"), example: t("Such as 11pt") },
  volume: { help: t("Its number in a series. An earlier number makes that volume again.") },
};

/** @type {Record<string, string>} Where a class's week differs. */
const CLASS_LABELS = {
  first_volume: t("First week"),
  ink: t("Ink"),
  language: t("Language of the sheets"),
  sections: t("The groups"),
  volume: t("Week"),
};

/** @type {Record<string, string>} */
export const BINDING_NOTES = {
  booklet: t("Folded in half"),
  signatures: t("For a thick book"),
  punched: t("Punched sheets"),
  loose: t("One side, to hand out"),
  screen: t("A PDF with links"),
  kdp: t("A paperback to sell"),
  lulu: t("A printed paperback"),
};

/** @type {Record<string, string>} */
export const STARTER_NOTES = {
  booklet: t("Puzzles of both kinds on half pages, to fold and staple."),
  children: t("Small grids with big cells for children of about eight and up, to fold and staple."),
  "large-print": t("Whole pages with no type under 16 pt, to punch for a ring binder."),
  paperback: t("200 puzzles with hints, for a print service."),
  pocket: t("A small stapled booklet for a coat pocket."),
  solitaire: t("Numbered deals that can all be won, to fold and staple."),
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
  [t("A series")]: ["volume", "first_volume", "exclude", "seed"],
  [t("The cover's picture")]: ["cover_fit", "cover_focus"],
  [t("The page")]: ["page", "margin", "text_size", "ink", "pack", "made_with"],
  [t("Printing at home")]: ["flip", "backs", "reverse_backs", "paper_thickness"],
  [t("Your own design")]: ["font", "layout", "puzzle_layouts", "theme", "language"],
  [t("The file")]: ["fillable", "format", "dpi", "description", "bindings"],
};

/**
 * Join a key's declaration with its labels. The help of a command's option is not about a book.
 * @param {Option} key
 * @param {Catalogue} catalogue
 * @param {Partial<FieldSpec>} [overrides]
 */
export function describeKey(key, catalogue, overrides) {
  const common = { help: "", unset: "", noChoice: t("As suits the binding"), several: key.list };
  return describeField(key, catalogue, { ...common, ...KEY_LABELS[key.name], ...overrides });
}

/** @param {string} name */
export function keyLabel(name, isClass = false) {
  return (isClass && CLASS_LABELS[name]) || (KEY_LABELS[name]?.label ?? optionLabel(name));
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
 * Name a key in a sentence by its field's label, with any value that it is to have.
 * @param {string} name
 * @param {string | null} value
 * @param {boolean} isClass
 */
export function quoteKeyLabel(name, value, isClass) {
  const label = keyLabel(name, isClass);
  return value
    ? t("“{label}: {choice}”", { label, choice: keyChoiceLabel(name, value) })
    : t("“{label}”", { label });
}

/**
 * Name an entry of one of a book's lists.
 * @param {string} list Its key.
 * @param {number} index
 * @param {boolean} isClass
 */
export function entryLabel(list, index, isClass) {
  const number = index + 1;
  if (list === "front") return t("Front pages {number}", { number });
  if (list === "back") return t("Back pages {number}", { number });
  return isClass ? t("Group {number}", { number }) : t("Section {number}", { number });
}

/**
 * Begin the step that removes such an entry.
 * @param {string} list
 * @param {number} index
 * @param {boolean} isClass
 */
export function removalStep(list, index, isClass) {
  /** @type {Record<string, string>} */
  const words = {
    front: tLater("“Front pages {number}” was removed."),
    back: tLater("“Back pages {number}” was removed."),
    sections: isClass ? tLater("“Group {number}” was removed.") : tLater("“Section {number}” was removed."),
  };
  return newStep(words[list], { number: index + 1 });
}
