const BROWSER = `AbortController Blob CSS FileReader ResizeObserver SVGElement URL
  cancelAnimationFrame clearTimeout document matchMedia performance requestAnimationFrame
  setTimeout window`.split(/\s+/);

const RULES = `array-callback-return eqeqeq no-const-assign no-dupe-keys no-duplicate-imports
  no-eval no-implied-eval no-new-func no-redeclare no-self-assign no-shadow no-undef
  no-unreachable no-unsafe-optional-chaining no-unused-expressions no-unused-vars no-var
  prefer-const`.split(/\s+/);

export default [
  { ignores: [".venv/", "build/", "dist/"] },
  {
    files: ["bios_notebook/widgets/static/**/*.js"],
    languageOptions: { globals: Object.fromEntries(BROWSER.map((name) => [name, "readonly"])) },
    rules: {
      ...Object.fromEntries(RULES.map((name) => [name, "error"])),
      "max-lines": ["error", 500],
    },
  },
];
