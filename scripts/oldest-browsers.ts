// The oldest version of each browser that the page supports. esbuild compiles for these versions.
// Before lowering one, review the browser support rule in stylelint.config.js.

export const OLDEST_BROWSERS = { chrome: 127, firefox: 128, safari: 17.5 };
