/**
 * The app's own words in the user's language. The code has them in English, and words/LANGUAGE/ has the others.
 * They are loaded before any module that imports this one runs, so a new language means a new page load.
 */

export const LANGUAGES = { en: "English", de: "Deutsch", es: "Español", fr: "Français" };
// The words are kept in several files, by the part of the app that has them.
const FILES = ["core", "home", "screens", "forms", "preview", "book", "editor", "solve", "play", "match"];
const CHOICE_KEY = "printkit language";

/** @typedef {string | {one: string, other: string}} Message With two forms, its value `count` picks one. */

/** The language that the user chose, or else the browser's first that the app has. */
export const language =
  [localStorage.getItem(CHOICE_KEY) ?? "", ...navigator.languages]
    .map((tag) => tag.split("-")[0])
    .find((each) => Object.hasOwn(LANGUAGES, each)) ?? "en";

/** For dates, numbers and lists. */
export const locale = language === "en" ? "en-GB" : language;

/** @param {string} chosen */
export function chooseLanguage(chosen) {
  localStorage.setItem(CHOICE_KEY, chosen);
  location.reload();
}

/** @param {string} name */
const load = async (name) => (await fetch(`static/words/${language}/${name}.json`)).json();
/** @type {Map<string, Message>} By the English message, or by its plural. */
const translations = new Map(
  language === "en" ? [] : (await Promise.all(FILES.map(load))).flatMap((each) => Object.entries(each)),
);
const plurals = new Intl.PluralRules(language);

/**
 * Translate a message, and fill its blanks: `t("Remove {name}", { name })`.
 * @param {Message} message What follows a # tells two meanings of one English word apart, as in "Back#card".
 * @param {Record<string, string | number>} [values]
 */
export function t(message, values = {}) {
  return tParts(message, values).join("");
}

/**
 * Mark a message that is stored in English, and translated each time that it is shown.
 * @param {string} message
 */
export const tLater = (message) => message;

/**
 * Translate a message with elements among its values, such as a link inside a sentence.
 * @template Value
 * @param {Message} message
 * @param {Record<string, Value | string | number>} values
 * @returns {(Value | string)[]}
 */
export function tParts(message, values) {
  const found = translations.get(typeof message === "string" ? message : message.other) ?? message;
  const isOne = plurals.select(Number(values.count)) === "one";
  const text = typeof found === "string" ? found.replace(/#[a-z]+$/, "") : isOne ? found.one : found.other;
  return text.split(/\{(\w+)\}/).map((part, at) => {
    const value = at % 2 ? values[part] : part;
    return typeof value === "number" ? value.toLocaleString(locale) : value;
  });
}

/**
 * Join items as a list in a sentence.
 * @param {string[]} items
 * @param {"conjunction" | "disjunction"} [type]
 */
export function joinList(items, type = "conjunction") {
  return new Intl.ListFormat(locale, { type }).format(items);
}
