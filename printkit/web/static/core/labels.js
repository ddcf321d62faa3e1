/**
 * Labels and help for options. Which options exist, their defaults and their limits come from the server. An
 * option or choice that is missing here is shown with its own name and help.
 */

import { NAMES, TEMPLATE_NOTES } from "./names.js";
import { locale, t } from "./words.js";

/** @import { Catalogue, Option, Template } from "./types.js" */

/**
 * How an option is shown.
 * @typedef {object} Labels
 * @property {string} [label]
 * @property {string} [help]
 * @property {Record<string, string>} [choiceLabels]
 * @property {string} [noChoice] The label for leaving it unset.
 * @property {string} [example] A placeholder. Beside choices, it is that of a box for any other value.
 * @property {() => string} [currentDefault] A placeholder that changes.
 * @property {string} [prompt] Asks for its files, such as "Choose a font".
 * @property {number} [rows] The lines of a box for long text.
 * @property {boolean} [swatches] Whether it is picked from colours.
 * @property {boolean} [dropDown] Whether its choices go in a drop-down list, however short they are.
 * @property {boolean} [installedFonts] Whether this computer's fonts are offered before its files.
 * @property {boolean} [filesOnly] Whether its built-in choices are left out.
 * @property {false} [several] For an option that takes several choices, if its own field picks only one.
 * @property {{label: string, help: string}} [combined] For a second field, which takes several of its choices.
 */

/** @typedef {Option & Omit<Labels, "several"> & {label: string}} FieldSpec */

const PAPER_EXAMPLE = t("Such as 6x9in");
export const FIT_LABELS = { auto: t("Automatic"), fill: t("Crop to fill"), whole: t("Show whole") };
const ANY_LANGUAGE = t("Any language");
const WESTERN = t("Western European");
const languageNames = new Intl.DisplayNames(locale, { type: "language" });
/** @type {(...codes: string[]) => string} */
const named = (...codes) => toLabel(codes.map((code) => languageNames.of(code)).join(", "));
const CENTRAL = `${named("pl", "cs", "hu")}…`;
const ENCODING_LABELS = {
  "utf-8": `${ANY_LANGUAGE} (UTF-8)`,
  "utf-16": `${ANY_LANGUAGE} (UTF-16)`,
  "windows-1250": `${CENTRAL} (Windows 1250)`,
  "windows-1251": `${named("ru", "uk", "bg")} (Windows 1251)`,
  "windows-1252": `${WESTERN} (Windows 1252)`,
  "windows-1253": `${named("el")} (Windows 1253)`,
  "windows-1254": `${named("tr")} (Windows 1254)`,
  "windows-1255": `${named("he")} (Windows 1255)`,
  "windows-1256": `${named("ar", "fa")} (Windows 1256)`,
  "windows-1257": `${named("et", "lv", "lt")} (Windows 1257)`,
  "windows-1258": `${named("vi")} (Windows 1258)`,
  "mac-roman": `${WESTERN} (Mac Roman)`,
  "mac-cyrillic": `${named("ru", "bg")} (Mac Cyrillic)`,
  "iso-8859-1": `${WESTERN} (ISO 8859-1)`,
  "iso-8859-2": `${CENTRAL} (ISO 8859-2)`,
  "iso-8859-15": `${WESTERN}, € (ISO 8859-15)`,
  cp437: `${named("en")} (DOS 437)`,
  cp850: `${WESTERN} (DOS 850)`,
  cp866: `${named("ru")} (DOS 866)`,
  cp874: `${named("th")} (Windows 874)`,
  "koi8-r": `${named("ru")} (KOI8-R)`,
  cp932: `${named("ja")} (Windows 932)`,
  "shift-jis": `${named("ja")} (Shift JIS)`,
  gbk: `${named("zh-Hans")} (GBK)`,
  gb18030: `${named("zh-Hans")} (GB 18030)`,
  big5: `${named("zh-Hant")} (Big5)`,
  "big5-hkscs": `${named("zh-HK")} (Big5-HKSCS)`,
  cp949: `${named("ko")} (Windows 949)`,
  "euc-kr": `${named("ko")} (EUC-KR)`,
};

/** @type {Record<string, Labels>} */
const OPTION_LABELS = {
  across: { label: t("Across"), help: "" },
  back_fit: {
    label: t("Fitting the back's photo"),
    help: "",
    choiceLabels: FIT_LABELS,
    noChoice: t("Like the others"),
    dropDown: true,
  },
  back_focus: {
    label: t("Part of the back's photo to keep"),
    help: t("Crop sets this. Or type top, or 50% 30% 2x."),
  },
  back_image: { label: t("A photo for the backs"), help: "" },
  backs: {
    label: t("Printing the backs"),
    help: "",
    choiceLabels: {
      duplex: t("My printer prints both sides"),
      separate: t("I will feed the sheets in twice"),
      fold: t("Beside the fronts, to fold and glue"),
      none: t("No backs"),
    },
  },
  bare: { label: t("Each puzzle in a file of its own"), help: t("Cropped, to paste into a newsletter.") },
  binding: {
    label: t("Binding"),
    help: "",
    choiceLabels: { booklet: t("Stapled booklet") },
    noChoice: t("To suit its thickness"),
  },
  bleed: { label: t("Bleed"), help: t("How far the art runs past the cut.") },
  captions: { label: t("Caption each photo"), help: t("With its file's name.") },
  colours: {
    label: t("Colours"),
    help: t("Pick them in order. With fewer colours than suits, some suits are outlined."),
    swatches: true,
  },
  columns: {
    label: t("Columns of the table"),
    help: t("What its headings mean: Spanish=front, English=back. If it has none: front, back."),
  },
  copies: { label: t("Copies of each card"), help: "" },
  count: { label: t("How many"), help: "" },
  down: { label: t("Down"), help: "" },
  dpi: { label: t("Dots per inch"), help: t("For PNG pictures.") },
  encoding: {
    label: t("Encoding of the table"),
    help: t("If letters come out wrong, pick the table's language."),
    choiceLabels: ENCODING_LABELS,
    noChoice: t("Automatic"),
  },
  exclude: { label: t("Puzzles not to repeat"), help: t("Earlier sheets, books or puzzle files.") },
  export: {
    label: t("Pictures for a card service"),
    help: t("Download a picture of each card in place of sheets."),
    noChoice: t("No, sheets to print"),
    choiceLabels: {
      cards: t("Any service"),
      mpc: "MakePlayingCards",
      gamecrafter: "The Game Crafter",
      tts: "Tabletop Simulator",
    },
  },
  face_image: {
    label: t("Photos for the faces"),
    help: t("They are dealt over the cards. Name one KS.jpg to put it on the king of spades."),
  },
  fillable: {
    label: t("Cells to type in"),
    help: t("To solve in a PDF viewer. Solve can check the saved file."),
  },
  fit: {
    label: t("Fitting photos"),
    help: "",
    choiceLabels: FIT_LABELS,
  },
  flip: {
    label: t("Edge that the sheet turns on"),
    help: "",
    noChoice: t("Short edge, to fold"),
    choiceLabels: { long: t("Long edge"), short: t("Short edge") },
  },
  focus: {
    label: t("Part of every photo to keep"),
    help: t("Such as top, or 50% 30% 2x. A photo that you crop keeps its own."),
  },
  font: {
    label: t("Your own font"),
    help: t(
      "The top one prints, and letters that it lacks come from the next. Adding a file unpicks an installed font.",
    ),
    prompt: t("Choose a font"),
    installedFonts: true,
  },
  format: {
    label: t("Kind of file"),
    help: "",
    choiceLabels: {
      pdf: "PDF",
      png: t("PNG pictures"),
      txt: t("Plain text"),
      json: "JSON",
      html: t("Web page, to solve on screen"),
    },
  },
  game: { label: t("Game"), help: "" },
  gap: { label: t("Gap between cards"), help: t("With none, one cut serves two cards.") },
  grid: {
    label: t("Grid"),
    help: "",
    choiceLabels: { 4: "4×4", 5: "5×5", 6: "6×6", 7: "7×7" },
    several: false,
    combined: { label: t("Several grids"), help: "" },
  },
  guides: {
    label: t("Cutting guides"),
    help: t("Lines suit scissors, and crosses suit a trimmer."),
    choiceLabels: { lines: t("Lines"), crosses: t("Crosses") },
  },
  hints: { label: t("Hints after the puzzles"), help: "" },
  jokers: { label: t("Jokers"), help: t("For a standard pack."), example: "0" },
  kind: { label: t("Puzzle"), help: "", choiceLabels: { crosscards: "CrossCards" } },
  language: { label: t("Language"), help: "", dropDown: true },
  // Most built-in layouts are parts of others, and not worth offering.
  layout: { label: t("Your own layout"), help: t("A YAML file, such as one from Layouts."), filesOnly: true },
  lesson: { label: t("A lesson before the puzzles"), help: "" },
  level: { label: t("Level"), help: "", several: false, combined: { label: t("Several levels"), help: "" } },
  library: {
    label: t("Ready-made puzzles, by number"),
    help: t("Such as 1-50,73. Type any for a random choice."),
  },
  low_ink: { label: t("Save ink"), help: t("Outlines in place of solid areas.") },
  pack: {
    label: t("Cards"),
    help: t(
      "Numbers, with flowers, drops, trees and stars, suit young children. They are for Cardoku up to 6×6.",
    ),
    choiceLabels: { standard: t("Playing cards"), numbers: t("Number cards") },
  },
  pieces: { label: t("Cards to cut out and lay on the grid"), help: "" },
  name_line: { label: t("A line for name and date"), help: "" },
  no_levels: { label: t("Leave out the levels"), help: t("The deals are not graded, which is quicker.") },
  number: {
    label: t("Deals by number"),
    help: t("Such as 1-20,617. Leave it empty, and they are picked for you."),
  },
  only: { label: t("Only these cards"), help: t("To replace lost ones: 7H, KS or red 5.") },
  page: { label: t("Size of page"), help: "", example: PAPER_EXAMPLE },
  paper: { label: t("Paper"), help: "", example: PAPER_EXAMPLE },
  parts: {
    label: t("Parts of the kit"),
    help: t("With none ticked, you get them all."),
    choiceLabels: { deals: t("Starter deals") },
  },
  per_page: { label: t("Puzzles on a page"), help: "" },
  ranks: { label: t("Numbers or ranks"), help: t("Such as 0-100, 0-100 by 5, -10 to 10, A-Z or 1/2, 1/4.") },
  reverse_backs: {
    label: t("Backs in reverse order"),
    help: t("If you feed the sheets twice, and your printer takes the last one first."),
  },
  ruler_across: { label: t("Ruler across"), help: "" },
  ruler_down: { label: t("Ruler down"), help: "" },
  seed: { label: t("Seed"), help: t("The same number gives the same puzzles again.") },
  sheet: { label: t("Sheet of the workbook"), help: t("If your spreadsheet has several.") },
  sheets: { label: t("Sheets in each sewn section"), help: "" },
  show_boxes: {
    label: t("Show the layout's boxes"),
    help: t("Their outlines and names, to help with editing a layout."),
  },
  side: {
    label: t("Spine"),
    help: t("Arabic, Hebrew and many Japanese books are bound on the right."),
    choiceLabels: { left: t("Left"), right: t("Right") },
    noChoice: t("As the PDF says"),
    dropDown: true,
  },
  size: {
    label: t("Size of card"),
    help: "",
    example: t("Such as 60x90mm"),
    choiceLabels: {
      bridge: t("Bridge"),
      patience: t("Patience#size"),
      "mini-european": t("Mini European"),
      square: t("Square"),
    },
    noChoice: t("The game's own"),
  },
  solutions: {
    label: t("Solutions"),
    help: "",
    choiceLabels: { end: t("At the end"), separate: t("In their own file") },
  },
  source: { label: t("Your own file"), help: "" },
  split: { label: t("One file for paper, one for card"), help: "" },
  theme: {
    label: t("Theme"),
    help: "",
    combined: { label: t("Themes to combine"), help: t("Such as large print in black ink alone.") },
  },
  thickness: {
    label: t("Thickness of your card"),
    help: t("It sets the depth of the box. Office paper is 0.1 mm."),
  },
  title: { label: t("Title"), help: "" },
  title_on_backs: { label: t("Title on the backs too"), help: "" },
  volume: {
    label: t("Volume"),
    help: t("Its number in a series, such as a class's week. No volume repeats another's puzzles."),
  },
  usual_paper: {
    label: t("Your usual paper"),
    help: t("Used whenever you choose no other."),
    example: PAPER_EXAMPLE,
    choiceLabels: { auto: t("As my computer says") },
  },
};

/** The headings under More choices. An option that is under none goes at the end. */
export const FIELD_GROUPS = {
  [t("Your spreadsheet")]: ["sheet", "columns", "encoding"],
  [t("What is in it")]: [
    "parts",
    "ranks",
    "only",
    "copies",
    "jokers",
    "colours",
    "title",
    "title_on_backs",
    "library",
    "grid",
    "level",
    "no_levels",
    "seed",
    "volume",
    "exclude",
  ],
  [t("Photos")]: ["face_image", "back_image", "fit", "focus", "back_fit", "back_focus", "captions"],
  [t("Printing and cutting")]: ["flip", "reverse_backs", "guides", "gap", "bleed", "thickness"],
  [t("The file")]: ["format", "dpi", "split", "fillable", "bare", "export"],
  [t("Your own design")]: ["font", "theme", "layout", "show_boxes", "language"],
};

/**
 * Turn an identifier, such as "ten-frame" or "low_ink", into a label.
 * @param {string} name
 */
export function toLabel(name) {
  return name.charAt(0).toUpperCase() + name.slice(1).replace(/(?<=[a-z])[-_]/g, " ");
}

/**
 * Return the label of anything built in, such as a level, an ink, a theme or a kit's part.
 * @param {string} name
 */
export function nameLabel(name, otherwise = toLabel(name)) {
  const plain = name
    .toLowerCase()
    .replace(/^(face|back|book-cover)-/, "")
    .replaceAll(" ", "-");
  return Object.hasOwn(NAMES, plain) ? NAMES[plain] : otherwise;
}

/**
 * Describe a built-in theme, layout or starter.
 * @param {Template} template
 */
export function templateNote({ name, description }) {
  return TEMPLATE_NOTES[name] ?? description;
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
  if (size)
    return `${size
      .slice(1, 3)
      .map((side) => Number(side).toLocaleString(locale))
      .join(" × ")} ${size[3]}`;
  return OPTION_LABELS[option]?.choiceLabels?.[choice] ?? nameLabel(String(choice));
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
