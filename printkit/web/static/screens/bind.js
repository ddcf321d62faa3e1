/** The screen that orders a PDF's pages for folding. It shows a sample until it is given a PDF. */

import { callServer, toAppError, withConnectionCheck } from "../core/api.js";
import { language, t } from "../core/words.js";
import { attach } from "../forms/files.js";
import { Form } from "../forms/form.js";
import { moreChoices } from "../forms/more-choices.js";
import { FormState } from "../forms/state.js";
import { Preview } from "../preview/preview.js";
import { samplePuzzle } from "../preview/thumbnails.js";
import { printScreen, section } from "./print-screen.js";

/** @import { Context } from "../core/router.js" */

const SAMPLE = "sample.pdf";

/** @type {Promise<string> | undefined} */
let sample;

/** Make a few pages of puzzles, and return them as the content of a sample PDF. */
async function makeSample() {
  const { url } = await callServer(
    "api/download",
    samplePuzzle("cardoku", { library: "1-8", paper: "A5", language }),
  );
  const pdf = await withConnectionCheck(async () => (await fetch(url)).blob());
  return (await attach(new File([pdf], SAMPLE))).content;
}

/** @param {Context} context */
export async function bindScreen({ catalogue, project, signal }) {
  const state = new FormState(catalogue, {
    key: "bind",
    commands: ["bind"],
    project,
    name: t("A bound PDF"),
  });
  await state.settle();
  const form = new Form(state);
  const preview = new Preview({
    key: state.key,
    project,
    signal,
    showMessages: (error, warnings) => form.showMessages(error, warnings),
  });

  /** @returns {Promise<void>} */
  async function updatePreview() {
    try {
      const content = state.get("source") ? null : await (sample ??= makeSample());
      if (state.asking) return preview.waitFor(state.asking.then(updatePreview));
      const { command, options } = state.request();
      if (options.source) preview.show(state.request());
      else if (content)
        preview.show({ command, options: { ...options, source: SAMPLE }, files: { [SAMPLE]: content } });
    } catch (caught) {
      sample = undefined;
      const error = toAppError(caught);
      if (error) preview.fail(error);
    }
  }

  state.watch(updatePreview);
  return printScreen(
    { title: t("Bind a PDF"), lead: t("Any PDF, in the right order to fold into a booklet."), preview },
    form.fileField("source", t("Choose a PDF"), {
      label: t("Your PDF"),
      help: t("Until you choose one, you see a sample of eight puzzles."),
    }),
    form.field("binding", { help: t("Staples suit a thin booklet. A thick book is sewn in sections.") }),
    form.field("sheets"),
    form.field("side"),
    section(t("Printing"), "clubs", form.field("paper"), form.field("backs")),
    moreChoices(form),
  );
}
