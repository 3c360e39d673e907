// Lint rules for style/, including the check that the oldest supported browsers can use the CSS.

/**
 * Every browser in oldest-browsers.ts supports all of Baseline 2023. A feature outside it must be
 * guarded by `@supports`, or be listed here after checking it on MDN.
 */
const browserSupport = {
  available: 2023,
  ignoreFunctions: ["light-dark"],
  ignoreSelectors: ["marker", "selection"],
  ignoreProperties: {
    // The oldest desktop browsers support these, at least as far as the page uses them.
    "accent-color": [],
    "overscroll-behavior": ["contain"],
    resize: [],
    // Without these the page only looks slightly worse, or uses a prefixed form or a fallback.
    "font-family": ["ui-monospace"],
    "forced-color-adjust": ["none", "preserve-parent-color"],
    "scrollbar-width": ["none"],
    "text-size-adjust": [],
    "text-wrap": ["balance", "pretty"],
    "user-select": ["none"],
  },
};

/** The plugin accepts any function that is too new for its data, so list the functions in use. */
const supportedFunctions = [
  /^(attr|calc|clamp|counter|env|max|min|url|var)$/,
  /^(color-mix|hsl|light-dark|rgb|(linear|radial)-gradient)$/,
  /^(fit-content|minmax|repeat)$/,
  /^(cubic-bezier|drop-shadow|grayscale|inset|polygon|rotate|translateX)$/,
];

export default {
  extends: "stylelint-config-standard",
  plugins: ["stylelint-plugin-use-baseline"],
  rules: {
    "plugin/use-baseline": [true, browserSupport],
    "function-allowed-list": supportedFunctions,
    // This rule wrongly reports nested rules that match unrelated elements.
    "no-descending-specificity": null,
    // Colours belong in tokens.css.
    "color-no-hex": true,
    "color-named": "never",
    "function-disallowed-list": ["light-dark", "rgb", "hsl"],
    // Logical properties also work in right-to-left languages.
    "property-disallowed-list": [/(^|-)(top|bottom|left|right)$/],
  },
  overrides: [
    { files: "**/tokens.css", rules: { "color-no-hex": null, "function-disallowed-list": null } },
  ],
};
