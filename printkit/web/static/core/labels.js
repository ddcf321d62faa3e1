/**
 * Labels and help for options. Which options exist, their defaults and their limits come from the server. An
 * option or choice that is missing here is shown with its own name and help.
 */

/** @import { Catalogue, Option } from "./types.js" */

/**
 * How an option is shown.
 * @typedef {object} Labels
 * @property {string} [label]
 * @property {string} [help]
 * @property {Record<string, string>} [choiceLabels]
 * @property {string} [noChoice] The label for leaving it unset.
 * @property {string} [example] A placeholder. Beside choices, it is that of a box for any other value.
 * @property {() => string} [currentDefault] A placeholder that changes.
 * @property {string} [what] What its files are, such as "a font".
 * @property {number} [rows] The lines of a box for long text.
 * @property {boolean} [swatches] Whether it is picked from colours.
 * @property {boolean} [dropDown] Whether its choices go in a drop-down list, however short they are.
 * @property {boolean} [installedFonts] Whether this computer's fonts are offered before its files.
 * @property {boolean} [filesOnly] Whether its built-in choices are left out.
 * @property {false} [several] For an option that takes several choices, if its own field picks only one.
 * @property {{label: string, help: string}} [combined] For a second field, which takes several of its choices.
 */

/** @typedef {Option & Omit<Labels, "several"> & {label: string}} FieldSpec */

const PAPER_EXAMPLE = "Such as 6x9in";
export const FIT_LABELS = { auto: "Automatic", fill: "Crop to fill", whole: "Show whole" };
const ENCODING_LABELS = {
  "utf-8": "Any language (UTF-8)",
  "utf-16": "Any language (UTF-16)",
  "windows-1250": "Polish, Czech, Hungarian… (Windows 1250)",
  "windows-1251": "Russian, Ukrainian, Bulgarian (Windows 1251)",
  "windows-1252": "Western European (Windows 1252)",
  "windows-1253": "Greek (Windows 1253)",
  "windows-1254": "Turkish (Windows 1254)",
  "windows-1255": "Hebrew (Windows 1255)",
  "windows-1256": "Arabic, Persian (Windows 1256)",
  "windows-1257": "Estonian, Latvian, Lithuanian (Windows 1257)",
  "windows-1258": "Vietnamese (Windows 1258)",
  "mac-roman": "Western European (Mac Roman)",
  "mac-cyrillic": "Russian, Bulgarian (Mac Cyrillic)",
  "iso-8859-1": "Western European (ISO 8859-1)",
  "iso-8859-2": "Polish, Czech, Hungarian… (ISO 8859-2)",
  "iso-8859-15": "Western European, with € (ISO 8859-15)",
  cp437: "English (DOS 437)",
  cp850: "Western European (DOS 850)",
  cp866: "Russian (DOS 866)",
  cp874: "Thai (Windows 874)",
  "koi8-r": "Russian (KOI8-R)",
  cp932: "Japanese (Windows 932)",
  "shift-jis": "Japanese (Shift JIS)",
  gbk: "Chinese, simplified (GBK)",
  gb18030: "Chinese, simplified (GB 18030)",
  big5: "Chinese, traditional (Big5)",
  "big5-hkscs": "Chinese, Hong Kong (Big5-HKSCS)",
  cp949: "Korean (Windows 949)",
  "euc-kr": "Korean (EUC-KR)",
};

/** @type {Record<string, Labels>} */
const OPTION_LABELS = {
  across: { label: "Across", help: "" },
  back_fit: { label: "Fitting the back's photo", help: "", choiceLabels: FIT_LABELS, dropDown: true },
  back_focus: {
    label: "Part of the back's photo to keep",
    help: "Crop sets this. Or type top, or 50% 30% 2x.",
  },
  back_image: { label: "A photo for the backs", help: "" },
  backs: {
    label: "Printing the backs",
    help: "",
    choiceLabels: {
      duplex: "My printer prints both sides",
      separate: "I will feed the sheets in twice",
      fold: "Beside the fronts, to fold and glue",
      none: "No backs",
    },
  },
  bare: { label: "Each puzzle in a file of its own", help: "Cropped, to paste into a newsletter." },
  binding: {
    label: "Binding",
    help: "",
    choiceLabels: { booklet: "Stapled booklet", signatures: "Sewn sections", kdp: "Amazon KDP" },
  },
  bleed: { label: "Bleed", help: "How far the art runs past the cut." },
  captions: { label: "Caption each photo", help: "With its file's name." },
  colours: {
    label: "Colours",
    help: "Pick them in order. With fewer colours than suits, some suits are outlined.",
    swatches: true,
  },
  columns: {
    label: "Columns of the table",
    help: "What its headings mean: Spanish=front, English=back. If it has none: front, back.",
  },
  copies: { label: "Copies of each card", help: "" },
  count: { label: "How many", help: "" },
  down: { label: "Down", help: "" },
  dpi: { label: "Dots per inch", help: "For PNG pictures." },
  encoding: {
    label: "Encoding of the table",
    help: "If letters come out wrong, pick the table's language.",
    choiceLabels: ENCODING_LABELS,
  },
  exclude: { label: "Puzzles not to repeat", help: "Earlier sheets, books or puzzle files." },
  export: {
    label: "Pictures for a card service",
    help: "Download a picture of each card in place of sheets.",
    choiceLabels: {
      cards: "Any service",
      mpc: "MakePlayingCards",
      gamecrafter: "The Game Crafter",
      tts: "Tabletop Simulator",
    },
  },
  face_image: {
    label: "Photos for the faces",
    help: "They are dealt over the cards. Name one KS.jpg to put it on the king of spades.",
  },
  fillable: { label: "Cells to type in", help: "To solve in a PDF viewer. Solve can check the saved file." },
  fit: {
    label: "Fitting photos",
    help: "",
    choiceLabels: FIT_LABELS,
  },
  flip: {
    label: "Edge that the sheet turns on",
    help: "",
    choiceLabels: { long: "Long edge", short: "Short edge" },
  },
  focus: {
    label: "Part of every photo to keep",
    help: "Such as top, or 50% 30% 2x. A photo that you crop keeps its own.",
  },
  font: {
    label: "Your own font",
    help: "The top one prints, and letters that it lacks come from the next. Adding a file unpicks an installed font.",
    what: "a font",
    installedFonts: true,
  },
  format: {
    label: "Kind of file",
    help: "",
    choiceLabels: {
      pdf: "PDF",
      png: "PNG pictures",
      txt: "Plain text",
      json: "JSON",
      html: "Web page, to solve on screen",
    },
  },
  gap: { label: "Gap between cards", help: "With none, one cut serves two cards." },
  grid: {
    label: "Grid",
    help: "",
    choiceLabels: { 4: "4×4", 5: "5×5", 6: "6×6", 7: "7×7" },
    several: false,
    combined: { label: "Several grids", help: "" },
  },
  guides: { label: "Cutting guides", help: "Lines suit scissors, and crosses suit a trimmer." },
  hints: { label: "Hints after the puzzles", help: "" },
  jokers: { label: "Jokers", help: "For a standard pack." },
  language: { label: "Language", help: "", dropDown: true },
  // Most built-in layouts are parts of others, and not worth offering.
  layout: { label: "Your own layout", help: "A YAML file, such as one from Layouts.", filesOnly: true },
  lesson: { label: "A lesson before the puzzles", help: "" },
  level: { label: "Level", help: "", several: false, combined: { label: "Several levels", help: "" } },
  library: { label: "Ready-made puzzles, by number", help: "Such as 1-50,73. Type any for a random choice." },
  low_ink: { label: "Save ink" },
  pack: {
    label: "Cards",
    help: "Numbers, with flowers, drops, trees and stars, suit young children. They are for Cardoku up to 6×6.",
  },
  pieces: { label: "Cards to cut out and lay on the grid", help: "" },
  name_line: { label: "A line for name and date", help: "" },
  only: { label: "Only these cards", help: "To replace lost ones: 7H, KS or red 5." },
  page: { label: "Size of page", help: "", example: PAPER_EXAMPLE },
  paper: { label: "Paper", help: "", example: PAPER_EXAMPLE },
  parts: {
    label: "Parts of the kit",
    help: "With none ticked, you get them all.",
    choiceLabels: {
      "rules-card": "Rules card",
      deals: "Starter deals",
      record: "Record sheet",
      score: "Score sheet",
    },
  },
  per_page: { label: "Puzzles on a page", help: "" },
  ranks: { label: "Numbers or ranks", help: "Such as 0-100, 0-100 by 5, or -10 to 10." },
  reverse_backs: {
    label: "Backs in reverse order",
    help: "If you feed the sheets twice, and your printer takes the last one first.",
  },
  ruler_across: { label: "Ruler across", help: "" },
  ruler_down: { label: "Ruler down", help: "" },
  seed: { label: "Seed", help: "The same number gives the same puzzles again." },
  sheet: { label: "Sheet of the workbook", help: "If your spreadsheet has several." },
  sheets: { label: "Sheets in each sewn section", help: "" },
  show_boxes: {
    label: "Show the layout's boxes",
    help: "Their outlines and names, to help with editing a layout.",
  },
  side: { label: "Spine", help: "Arabic, Hebrew and many Japanese books are bound on the right." },
  size: {
    label: "Size of card",
    help: "",
    example: "Such as 60x90mm",
    choiceLabels: { "mini-european": "Mini European" },
  },
  solutions: {
    label: "Solutions",
    help: "",
    choiceLabels: { end: "At the end", separate: "In their own file" },
  },
  source: { label: "Your own file", help: "" },
  split: { label: "One file for paper, one for card", help: "" },
  theme: {
    label: "Theme",
    help: "",
    combined: { label: "Themes to combine", help: "Such as large print in black ink alone." },
  },
  thickness: {
    label: "Thickness of your card",
    help: "It sets the depth of the box. Office paper is 0.1 mm.",
  },
  title: { label: "Title", help: "" },
  title_on_backs: { label: "Title on the backs too", help: "" },
  volume: {
    label: "Volume",
    help: "Its number in a series, such as a class's week. No volume repeats another's puzzles.",
  },
  usual_paper: {
    label: "Your usual paper",
    help: "Used whenever you choose no other.",
    example: PAPER_EXAMPLE,
    choiceLabels: { auto: "As my computer says" },
  },
};

/** The headings under More choices. An option that is under none goes at the end. */
export const FIELD_GROUPS = {
  "Your spreadsheet": ["sheet", "columns", "encoding"],
  "What is in it": [
    "parts",
    "ranks",
    "only",
    "copies",
    "jokers",
    "colours",
    "title",
    "title_on_backs",
    "library",
    "seed",
    "volume",
    "exclude",
  ],
  Photos: ["face_image", "back_image", "fit", "focus", "back_fit", "back_focus", "captions"],
  "Printing and cutting": ["flip", "reverse_backs", "guides", "gap", "bleed", "thickness"],
  "The file": ["format", "dpi", "split", "fillable", "bare", "export"],
  "Your own design": ["font", "theme", "layout", "show_boxes", "language"],
};

/**
 * Turn an identifier, such as "ten-frame" or "low_ink", into a label.
 * @param {string} name
 */
export function toLabel(name) {
  return name.charAt(0).toUpperCase() + name.slice(1).replace(/(?<=[a-z])[-_]/g, " ");
}

/** @param {string} option */
export function optionLabel(option) {
  return OPTION_LABELS[option]?.label ?? toLabel(option);
}

/**
 * @param {string} option
 * @param {string | number} choice
 */
export function choiceLabel(option, choice) {
  const size = /^([\d.]+)x([\d.]+)(in|mm)$/.exec(String(choice));
  if (size) return `${size[1]} × ${size[2]} ${size[3]}`;
  return OPTION_LABELS[option]?.choiceLabels?.[choice] ?? toLabel(String(choice));
}

/**
 * Join an option's declaration with its labels, and with any `overrides` of those.
 * @param {Option} option
 * @param {Catalogue} catalogue
 * @param {Partial<FieldSpec>} [overrides]
 * @returns {FieldSpec}
 */
export function describeField(option, { languages }, overrides) {
  const spec = { ...option, label: toLabel(option.name), ...OPTION_LABELS[option.name], ...overrides };
  if (spec.filesOnly) spec.choices = [];
  if (spec.name === "language")
    spec.choiceLabels = Object.fromEntries(languages.map(({ name, title }) => [name, title]));
  return spec;
}

/**
 * Return a number with its noun, such as "2 pages".
 * @param {number} count
 * @param {string} noun One that takes an s.
 */
export function formatCount(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
