/** The book builder. */

import { Choices } from "../parts/choices.js";
import { Form } from "../parts/form.js";
import { saveButton } from "../parts/own-files.js";
import { Preview } from "../parts/preview.js";
import { pair, section, workbench } from "../parts/workbench.js";
import { newSeed } from "../screens/puzzles.js";
import { asProblem, call } from "../shell/api.js";
import { fill, h, loadStyles } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { counted } from "../shell/wording.js";
import { Draft } from "./draft.js";
import { Blank, follow } from "./following.js";
import { BookForm, folded } from "./form.js";
import { bindingFields, coverFields, languageField, themeField } from "./looks.js";
import { Sections } from "./sections.js";
import { openField, startAgain, startField } from "./starting.js";
import { OWN_WORDS } from "./wording.js";

/** @import { Job } from "../shell/types.js" */
/** @import { Declared } from "./form.js" */

const ON_THE_COVER = [
  "title",
  "subtitle",
  "author",
  "binding",
  "cover",
  "cover_colour",
  "cover_picture",
  "cover_picture_fills",
  "cover_text",
];

/**
 * The command's own options, such as how to print the backs.
 * @param {import("../shell/types.js").Catalogue} catalogue
 * @param {Declared} declared
 * @param {(option: string) => boolean} applies
 */
function printingChoices(catalogue, declared, applies) {
  const taken = catalogue.makers.book.options.filter(
    ({ name }) => name in declared.book || ["book", "show_boxes"].includes(name),
  );
  return new Choices(catalogue, {
    key: "book",
    makers: ["book"],
    fixed: Object.fromEntries(taken.map(({ name }) => [name, null])),
    applies,
  });
}

/**
 * The book's own pages, of which a folded sheet has two on each side.
 * @param {Job} job
 * @param {BookForm} form
 */
function pageCount({ documents }, { binding }) {
  const sides = documents.reduce((sum, { part, pages }) => sum + (part === "cover" ? 0 : pages), 0);
  return sides * (binding?.folded ? 2 : 1);
}

/** @param {import("../shell/router.js").Context} context */
export default async function bookScreen({ catalogue, signal }) {
  /** @type {[Declared, unknown]} */
  const [declared] = await Promise.all([
    call("api/books/form", {}, { signal }),
    loadStyles(new URL("book.css", import.meta.url)),
  ]);
  const choices = printingChoices(catalogue, declared, (option) => !choices.get("idle")?.includes(option));
  const draft = new Draft((starter) => ({
    language: choices.get("language"),
    paper: declared.bindings[declared.starters[starter].binding].idle.includes("paper")
      ? undefined
      : choices.get("paper"),
  }));
  await draft.write(signal).catch(asProblem);
  const form = new BookForm(declared, draft, new Form(choices));
  draft.watch(() => choices.bind("idle").set(form.binding?.idle));

  const shuffle = h(
    "button",
    { type: "button", class: "button", onclick: () => draft.setKeys({ seed: newSeed() }) },
    icon("shuffle"),
    "New puzzles",
  );
  const sections = new Sections(form, shuffle);
  const opening = openField(form);
  const size = h("span", { class: "size" });

  const preview = new Preview({
    key: "book",
    signal,
    explain(problem, warnings) {
      const ownOption = problem?.option && choices.declared.has(problem.option);
      const remarks =
        problem instanceof Blank ? [problem.remark] : form.remarks(ownOption ? null : problem, warnings);
      const holders = [
        form.explain(remarks),
        sections.explain(remarks),
        form.printing.explain(ownOption ? problem : null, warnings),
      ];
      return remarks[0]?.place[0] === "files" ? opening : holders.find(Boolean);
    },
    onJob(job) {
      const pages = pageCount(job, form);
      const most = form.binding?.most;
      fill(size, counted(pages, "page"), pages > most / 2 && `, of at most ${most.toLocaleString("en")}`);
      const cover = JSON.stringify([draft.id, ...ON_THE_COVER.map((name) => draft.get(name))]);
      const part = job.documents.find((each) => each.part === "cover")?.part ?? "";
      // After a reload, the page in view stays in view.
      if (cover !== choices.get("cover shown")) preview.viewer.goTo(part, 1);
      choices.bind("cover shown").set(cover);
    },
  });

  preview.extras.append(saveButton("Save to edit later", follow(draft, choices, preview, signal)));

  const puzzles = section("The puzzles", "hearts", sections.element, form.field("hints"));
  puzzles.firstElementChild?.append(size);
  const screen = workbench(
    {
      title: "A puzzle book",
      lead: "With a cover, lessons and solutions. Bind it at home, or have it printed.",
      preview,
    },
    startField(form, catalogue),
    opening.element,
    form.field("title"),
    form.field("subtitle"),
    pair(form.field("author"), languageField(form, catalogue)),
    folded(
      "More words: back cover, dedication…",
      OWN_WORDS.filter((name) => !ON_THE_COVER.includes(name)).map((name) => form.field(name)),
    ),
    puzzles,
    section("The cover", "spades", coverFields(form, catalogue)),
    section("The binding", "diamonds", bindingFields(form, catalogue)),
    section("The pages", "clubs", themeField(form, catalogue), form.field("font")),
    form.more(startAgain(draft)),
  );
  screen.element.classList.add("book");
  return screen;
}
