export default {
  extends: "stylelint-config-standard",
  rules: {
    // It takes nested rules of unrelated elements for rivals.
    "no-descending-specificity": null,
    // Safari still needs the prefixed form.
    "property-no-vendor-prefix": [true, { ignoreProperties: ["-webkit-user-select"] }],
  },
};
