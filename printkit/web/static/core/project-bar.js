/** The bar that says whether a project is saved, and undoes its steps. */

import { noticeBox } from "../forms/controls.js";
import { ServerStoppedError } from "./api.js";
import { h, icon, setChildren } from "./dom.js";
import { optionLabel } from "./labels.js";
import { t } from "./words.js";

/** @import { Project, SavedStep } from "./project.js" */

const STOPPED = t(
  "printkit has stopped, so your latest changes are only in this tab. Leave it open and start printkit again, and they will be saved.",
);
const KEPT_IN_TAB = t(
  "Your latest changes are only in this tab. Leave it open, and they will be saved once this is mended.",
);
const CONFLICT = t("Another tab or program changed the same thing. Its version is shown, and yours is kept.");
const CONFLICT_UNDONE = t("Your version is shown, and the other one is kept.");

/** @param {Project} project */
export function projectBar(project) {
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
    const state = error && isSaving ? "failed" : isSaving ? "saving" : id ? "saved" : "new";
    element.dataset.state = state;
    const words = {
      new: t("Your first change is saved as a project."),
      saving: t("Saving…"),
      saved: t("Saved"),
      failed: t("Not saved"),
    };
    setChildren(
      status,
      id && [icon("sheet"), h("b", { title: project.folder }, id)],
      h("span", {}, words[state]),
    );
    const text = describeProblem(project);
    if (text !== shownProblem) setChildren(problem, text && noticeBox(text, "error"));
    shownProblem = text;
    more.hidden = steps.length < 2;
    if (shownSteps === JSON.stringify(steps)) return;
    shownSteps = JSON.stringify(steps);
    const hadFocus = element.contains(document.activeElement);
    const [first, ...rest] = steps.map((step) => stepRow(step, project));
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
 * Build a step's sentence, with the button that undoes it.
 * @param {SavedStep} step
 * @param {Project} project
 */
function stepRow({ id, words, keys, files, undone, conflict }, project) {
  const labels = conflict ? [t("Use mine"), t("Use the other")] : [t("Undo"), t("Redo")];
  const sentence = conflict ? (undone ? CONFLICT_UNDONE : CONFLICT) : words;
  const note = conflict ? [...keys.map(describeKey), ...files].join(", ") : undone && t("This was undone.");
  const attributes = { type: "button", class: "button small", onclick: () => project.undo(id) };
  return h(
    "div",
    { class: conflict && !undone ? "project-step conflict" : "project-step" },
    h("p", {}, sentence, note && h("small", {}, note)),
    h("button", attributes, icon("undo"), labels[Number(undone)]),
  );
}

/**
 * Name a value by its field or its file.
 * @param {string} key
 */
function describeKey(key) {
  const name = key.replace(/.*\//, "");
  return key.startsWith("crop/") ? name : optionLabel(name);
}
