/** The oldest version of each browser that has everything the page uses. */
export const OLDEST = { chrome: 127, firefox: 128, safari: 17.5 };
