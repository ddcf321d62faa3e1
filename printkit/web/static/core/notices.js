/** Wording the server's errors, warnings and notes, with options named by the labels of their fields. */

import { choiceLabel, optionLabel } from "./labels.js";
import { t } from "./words.js";

/** @import { KeyPart, Notice } from "./types.js" */

/**
 * Make a notice of the page's own.
 * @param {string} text
 * @returns {Notice}
 */
export function pageNotice(text) {
  return {
    code: "",
    causes: [],
    option: null,
    key: null,
    file: null,
    line: null,
    place: null,
    parts: [text],
  };
}

/**
 * Return the label of an option's field on this screen, which may have its own. One with no field there, or with
 * several, has its usual label.
 * @param {string} option
 */
function fieldLabel(option) {
  const labels = document.querySelectorAll(
    `.field[data-option="${CSS.escape(option)}"] > :is(label, legend)`,
  );
  return (labels.length === 1 && labels[0].textContent) || optionLabel(option);
}

/**
 * Quote a key as it is written in a YAML file.
 * @param {KeyPart} part
 */
function quoteKey({ key, value }) {
  return value ? `'${key}: ${value}'` : `'${key}'`;
}

/**
 * Return a notice's sentence.
 * @param {Notice} notice
 * @param {(part: KeyPart, index: number) => string} [nameKey] Words each YAML key that it mentions.
 */
export function noticeText({ parts }, nameKey = quoteKey) {
  const texts = parts.map((part, index) => {
    if (typeof part === "string") return part;
    if ("key" in part) return nameKey(part, index);
    const label = fieldLabel(part.option);
    if (!part.value) return t("“{label}”", { label });
    return t("“{label}: {choice}”", { label, choice: choiceLabel(part.option, part.value) });
  });
  return texts.join("");
}

/**
 * Put a notice's file and line before its sentence.
 * @param {Notice} notice
 */
export function withPlace(notice, text = noticeText(notice)) {
  return notice.place ? t("{subject}: {text}", { subject: notice.place, text }) : text;
}

/**
 * Word a notice that is shown away from any field, so that it names its place or its option.
 * @param {Notice} notice
 */
export function withSubject(notice) {
  const { file, option, parts } = notice;
  const isNamed = parts.some((part) => typeof part !== "string" && "option" in part);
  if (!option || file || isNamed) return withPlace(notice);
  const subject = t("“{label}”", { label: fieldLabel(option) });
  return t("{subject}: {text}", { subject, text: noticeText(notice) });
}
