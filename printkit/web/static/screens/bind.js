/** Any PDF, put in order for folding. It shows a sample until it is given one. */

import { Choices } from "../parts/choices.js";
import { Form } from "../parts/form.js";
import { Preview } from "../parts/preview.js";
import { section, workbench } from "../parts/workbench.js";
import { asProblem, call, connected, upload } from "../shell/api.js";
import { samplePuzzle } from "./samples.js";

const SAMPLE = "sample.pdf";

/** @type {Promise<string> | undefined} */
let sampleId;

/** Makes a few pages of puzzles, and hands them back as if a user had. */
async function uploadSample() {
  const { url } = await call("api/download", samplePuzzle("cardoku", { library: "1-8", paper: "A5" }));
  const pdf = await connected(async () => (await fetch(url)).blob());
  return (await upload(new File([pdf], SAMPLE))).id;
}

/** @param {import("../shell/router.js").Context} context */
export default function bindScreen({ catalogue, signal }) {
  const choices = new Choices(catalogue, {
    key: "bind",
    makers: ["bind"],
    applies: (option, chosen) => option !== "sheets" || chosen.get("binding") === "signatures",
  });
  const form = new Form(choices);
  const preview = new Preview({
    key: choices.key,
    signal,
    explain: (problem, warnings) => form.explain(problem, warnings),
  });

  async function follow() {
    try {
      const id = choices.request().options.source ? null : await (sampleId ??= uploadSample());
      const { maker, options, files } = choices.request();
      if (options.source) preview.show({ maker, options, files });
      else if (id) preview.show({ maker, options: { ...options, source: SAMPLE }, files: { [SAMPLE]: id } });
    } catch (error) {
      sampleId = undefined;
      const problem = asProblem(error);
      if (problem) preview.fail(problem);
    }
  }

  choices.watch(follow);
  return workbench(
    { title: "Bind a PDF", lead: "Any PDF, in the right order to fold into a booklet.", preview },
    form.fileField("source", "a PDF", {
      label: "Your PDF",
      help: "Until you choose one, you see a sample of eight puzzles.",
    }),
    form.field("binding", { help: "Staples suit a thin booklet. A thick book is sewn in sections." }),
    form.field("sheets"),
    form.field("side"),
    section("Printing", "clubs", form.field("paper"), form.field("backs")),
    form.more(),
  );
}
