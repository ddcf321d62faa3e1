/** The bar that says whether a project is saved, and undoes its steps. */

import { noticeBox } from "../forms/controls.js";
import { ServerStoppedError } from "./api.js";
import { h, icon, setChildren } from "./dom.js";
import { nameLabel, optionLabel } from "./labels.js";
import { TAB } from "./project.js";
import { joinList, locale, t } from "./words.js";

/** @import { Project, SavedStep } from "./project.js" */

const STOPPED = t(
  "printkit has stopped, so your latest changes are only in this tab. Leave it open and start printkit again, and they will be saved.",
);
const KEPT_IN_TAB = t(
  "Your latest changes are only in this tab. Leave it open, and they will be saved once this is mended.",
);
const CONFLICT = t("Another tab or program changed the same thing. Its version is shown, and yours is kept.");
const CONFLICT_UNDONE = t("Your version is shown, and the other one is kept.");
const OTHERS_CONFLICT = t("A change in another tab came too late to be saved, and is kept.");

/** @typedef {(name: string) => string} FieldLabel */

/**
 * @param {Project} project
 * @param {FieldLabel} [fieldLabel]
 */
export function projectBar(project, fieldLabel = optionLabel) {
  const status = h("p", { class: "project-status" });
  const problem = h("div", { class: "messages", role: "alert" });
  const latest = h("div", { role: "status" });
  const earlier = h("ul");
  const more = h("details", { class: "project-steps" }, h("summary", {}, t("Earlier steps")), earlier);
  const element = h(
    "section",
    { class: "project-bar", "aria-label": t("Project") },
    status,
    problem,
    latest,
    more,
  );
  let [shownSteps, shownProblem] = ["", ""];
  project.watch(() => {
    const { id, error, isSaving, steps } = project;
    const state =
      project.damage || (error && isSaving) ? "failed" : isSaving ? "saving" : id ? "saved" : "new";
    element.dataset.state = state;
    const words = {
      new: t("Your first change is saved as a project."),
      saving: t("Saving…"),
      saved: t("Saved"),
      failed: isSaving ? t("Not saved") : t("Cannot be read"),
    };
    setChildren(
      status,
      id && [icon("sheet"), h("b", { title: project.folder }, id)],
      h("span", {}, words[state]),
    );
    const text = describeProblem(project);
    if (text !== shownProblem) setChildren(problem, text && noticeBox(text, "error"));
    shownProblem = text;
    if (shownSteps === JSON.stringify(steps)) return;
    shownSteps = JSON.stringify(steps);
    const hadFocus = element.contains(document.activeElement);
    const rows = steps.map((step) => stepRow(step, project, fieldLabel));
    const first = rows[steps.findIndex((step) => !isOthersConflict(step))];
    const rest = rows.filter((row) => row !== first);
    more.hidden = !rest.length;
    setChildren(latest, first);
    setChildren(
      earlier,
      rest.map((row) => h("li", {}, row)),
    );
    if (hadFocus) first?.querySelector("button")?.focus();
  });
  return element;
}

/** @param {Project} project */
function describeProblem({ error, isSaving }) {
  if (error instanceof ServerStoppedError) return isSaving ? STOPPED : "";
  return error ? [error.withPlace, ...(isSaving ? [KEPT_IN_TAB] : [])].join("\n") : "";
}

/**
 * Check whether a step keeps another tab's change, which took nothing from this one.
 * @param {SavedStep} step
 */
function isOthersConflict({ conflict, tab, undone }) {
  return conflict && tab !== TAB && !undone;
}

/**
 * Return a step's sentence and the label of its button, and whether it keeps work that is no longer shown.
 * @param {SavedStep} step
 * @returns {[string, string, boolean]}
 */
function wordStep(step) {
  const { words, blanks = {}, undone, overwritten, conflict, tab } = step;
  if (isOthersConflict(step)) return [OTHERS_CONFLICT, t("Use the other"), false];
  if (conflict)
    return undone && tab === TAB
      ? [CONFLICT_UNDONE, t("Use the other"), false]
      : [CONFLICT, t("Use mine"), true];
  const starter = blanks.starter && nameLabel(blanks.starter);
  return [t(words, { ...blanks, starter }), undone ? t("Redo") : t("Undo"), overwritten.length > 0];
}

/**
 * Build a step's sentence, with its time and the button that undoes it.
 * @param {SavedStep} step
 * @param {Project} project
 * @param {FieldLabel} fieldLabel
 */
function stepRow(step, project, fieldLabel) {
  const { id, keys, values, files, undone, overwritten, conflict } = step;
  const [sentence, button, isWarning] = wordStep(step);
  /** @param {string} key */
  function describeKey(key) {
    const name = key.replace(/.*\//, "");
    const label = /^(crop|file)\//.test(key) ? name : fieldLabel(name);
    return values[key] ? t("“{label}: {choice}”", { label, choice: values[key].slice(0, 60) }) : label;
  }
  const names = joinList([...new Set(overwritten.map(describeKey))]);
  const notes = conflict
    ? [[...keys.map(describeKey), ...files].join(", ")]
    : [
        undone && t("This was undone."),
        names && t("That replaced later changes to {names}. {button} brings them back.", { names, button }),
      ];
  const time = new Date(parseInt(id)).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  const attributes = { type: "button", class: "button small", onclick: () => project.undo(id) };
  return h(
    "div",
    { class: isWarning ? "project-step conflict" : "project-step" },
    h("p", {}, sentence, h("small", {}, notes.filter(Boolean).join(" ")), h("time", {}, time)),
    h("button", attributes, icon("undo"), button),
  );
}
