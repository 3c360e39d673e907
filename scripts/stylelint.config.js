export default {
  extends: "stylelint-config-standard",
  rules: {
    // It takes nested rules of unrelated elements for rivals.
    "no-descending-specificity": null,
  },
};
