// Runs axe, the accessibility checker, on a page.

import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";

/** Describes each rule that the page breaks: axe's defaults, and its rule on target sizes. */
export async function axeViolations(page: Page): Promise<string[]> {
  const rules = { "target-size": { enabled: true } };
  const { violations } = await new AxeBuilder({ page })
    // The default mode opens a second page to merge the results of frames, and the site has none.
    .setLegacyMode()
    .options({ preload: false, resultTypes: ["violations"], rules })
    .analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}
