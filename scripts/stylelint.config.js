export default {
  extends: "stylelint-config-standard",
  rules: {
    // It takes nested rules of unrelated elements for rivals.
    "no-descending-specificity": null,
    "color-no-hex": true,
    "color-named": "never",
    "function-disallowed-list": ["light-dark", "rgb", "hsl"],
    "property-disallowed-list": [/(^|-)(top|bottom|left|right)$/],
  },
  overrides: [
    { files: "**/tokens.css", rules: { "color-no-hex": null, "function-disallowed-list": null } },
  ],
};
