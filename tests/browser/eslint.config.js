import js from "@eslint/js";

export default [
  js.configs.recommended,
  // The type checker knows which names each side has.
  { rules: { "no-undef": "off", eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["assets/page/*.js", "assets/teacher/*.js"],
    languageOptions: { ecmaVersion: 2019 },
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "A name must stay text.",
        })),
      ],
    },
  },
];
