import js from "@eslint/js";
import globals from "globals";

const message = "Users' text must stay text: build elements, and set textContent.";
const parsingHtml = [
  "innerHTML",
  "outerHTML",
  "insertAdjacentHTML",
  "setHTMLUnsafe",
  "createContextualFragment",
  "srcdoc",
];

export default [
  { ignores: ["*/", "!printkit/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...parsingHtml.map((property) => ({ property, message })),
        { object: "document", property: "write", message },
      ],
    },
  },
];
