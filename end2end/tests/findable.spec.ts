// The plain pages, the solver, and a link to play from a set board.

import { execFileSync } from "node:child_process";

import AxeBuilder from "@axe-core/playwright";

import { board, button, canMove, play } from "../driver.ts";
import { languages } from "../screens.ts";
import { choose, dialogStepGone, expect, test } from "./fixtures.ts";

test.describe("with JavaScript off", () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 320, height: 568 } });

  for (const language of languages) {
    test(`the plain pages in ${language.code} are whole, and each is one request`, async ({
      page,
      request,
    }) => {
      for (const folder of ["rules", "strategy", "solver"]) {
        const requests: string[] = [];
        page.on("request", (it) => it.url().startsWith("http") && requests.push(it.url()));
        await page.goto(language.code === "en" ? `${folder}/` : `${language.code}/${folder}/`);
        expect(requests.filter((it) => !it.endsWith("icon.svg"))).toEqual([page.url()]);
        await expect(page).toHaveTitle(language.say(`plain-${folder}-title`));
        // The solver's board has counts to type over, in place of seeds.
        await expect(
          page.locator(folder === "solver" ? ".board" : ".seeds i").first(),
        ).toBeVisible();
        const tops = await page
          .locator(".learn.tabs a")
          .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().top));
        expect(new Set(tops).size).toBe(1);
        await expect(page.locator("button, select, script")).toHaveCount(0);
        expect((await page.locator("body").boundingBox())?.width).toBe(320);

        const addresses = (selector: string) =>
          page
            .locator(selector)
            .evaluateAll((all) => all.map((it) => (it as HTMLLinkElement).href));
        expect(await addresses("link[rel=canonical]")).toEqual([page.url()]);
        expect(await addresses("link[rel=alternate]")).toHaveLength(languages.length + 1);
        const linked = (await addresses("[href]")).map((address) => address.split("#")[0]);
        for (const address of new Set(linked))
          expect((await request.get(address)).ok(), address).toBe(true);
      }
    });
  }
});

for (const path of ["rules/", "ar/strategy/", "ja/solver/"]) {
  test(`${path} passes axe, and leads into play in its language`, async ({ page }) => {
    await page.goto(path);
    const code = (await page.locator("html").getAttribute("lang")) ?? "";
    const { violations } = await new AxeBuilder({ page }).options({ preload: false }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    await page.locator("header .button").click();
    expect(await canMove(page)).toBe(true);
    await expect(page.locator("html")).toHaveAttribute("lang", code);
  });
}

test("the strategy page has each first move's value", async ({ page }) => {
  await page.goto("strategy/");
  await expect(page.getByRole("row", { name: "Pit 3 Wins by 8" })).toBeVisible();
  await expect(page.getByRole("row")).toHaveCount(6);
});

test("SITE_URL gives the sitemap and each page whole addresses", () => {
  const script = `import { describe } from "./html.ts"; import { sitemap } from "./plain-pages.ts";
    const page = { title: "", description: "", root: "../../", path: "es/rules/" };
    console.log(sitemap([page.path]), describe({ say: () => "" }, page));`;
  const env = { ...process.env, SITE_URL: "https://example.org/mancala" };
  const command = ["--import", "tsx", "--input-type", "module", "--eval", script];
  const printed = execFileSync("node", command, { cwd: "../scripts", env, encoding: "utf8" });
  expect(printed).toContain("<loc>https://example.org/mancala/es/rules/</loc>");
  expect(printed).toContain('"canonical" href="https://example.org/mancala/es/rules/"');
});

test("the solver takes an upright board in any digits, and leaves other boards as they lie", async ({
  page,
}) => {
  await page.goto("solver/");
  await page.getByRole("link", { name: "Avalanche" }).click();
  await expect(page.getByRole("radio", { name: "Avalanche" })).toBeChecked();
  await expect(page.locator(".board")).toHaveAttribute("data-shape", "upright");
  await choose(page, "Capture");
  await page.locator("[data-hole=s1]").click();
  await page.keyboard.insertText("١ ٠ ٠ ٠ ２ ０ ٢٢ 0 0 0 0 0 1 22");
  await button(page, "Solve").click();
  await expect(page.getByRole("heading", { name: "Best turn" })).toBeVisible();
  await page.reload();
  await expect(board(page)).toHaveAttribute("data-position", "<6,22,22,1,0,0,0,2,0,0,0,0,0,0,1>");
  await expect(board(page)).toHaveAttribute("data-shape", "upright");
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect(board(page)).toHaveAttribute("data-shape", "across");
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Solver" }).click();
  await expect(button(page, "Solve")).toBeVisible();
});

test("the solver shows the whole turn on a phone, goes Back to its counts, and keeps its rules", async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto("./#/solver");
  await choose(page, "Avalanche");
  await expect(button(page, "Cancel")).toBeHidden();
  await page.locator("[data-hole=s1]").click();
  await page.keyboard.insertText("3 0 5 1 2 4 7 1 2 3 4 5 6 5");
  await button(page, "Solve").click();
  await expect(page.getByRole("list", { name: "Steps" })).toBeInViewport({ ratio: 1 });
  await expect(board(page)).toBeInViewport({ ratio: 1 });
  await page.goBack();
  await expect(page.locator("[data-hole=s3]")).toHaveValue("5");
  await button(page, "Solve").click();
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Solver" }).click();
  await expect(page.getByRole("radio", { name: "Avalanche" })).toBeChecked();
});

test("analysis makes a link that starts practice, and asks before replacing a game", async ({
  page,
}) => {
  await page.goto("./");
  await play(page, "3");
  await page.goto("./#/analysis?moves=1&you=north");
  await button(page, "Share").click();
  await choose(page, "A game from here");
  await page.getByRole("combobox", { name: "Opponent" }).selectOption("Gentle");
  await expect(page.getByRole("dialog")).not.toContainText("moves first");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(link).toMatch(/#\/\?position=6,0,0,4,4,4,4,4,4,0,5,5,5,5,4&level=gentle$/);
  await page.keyboard.press("Escape");
  await dialogStepGone(page);
  await page.goto(link);
  await button(page, "Start a new game").click();
  await expect(page.locator(".opponent")).toContainText("Gentle");
  await expect(button(page, "Practice")).toBeVisible();
  await play(page, "3");
  await page.reload();
  await expect(board(page)).toHaveAttribute("data-moves", "3");
});
