// Lints the page's scripts. `.ci/run` installs ESLint and these two packages into .venv.
import { createRequire } from "node:module";

const require = createRequire(new URL(".venv/lib/node_modules/", import.meta.url));

export default [
  {
    ...require("@eslint/js").configs.recommended,
    files: ["trainer/**/*.js"],
    languageOptions: { sourceType: "module", globals: require("globals").browser },
  },
];
