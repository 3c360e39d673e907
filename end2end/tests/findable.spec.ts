// What search engines and links lead to: the pages without scripts, the game's page in each
// language, and links that start a game from a position.

import { execFileSync } from "node:child_process";

import { escaped } from "../../scripts/html.ts";
import { board, button, play, waitForTurn } from "../driver.ts";
import { languages } from "../screens.ts";
import { axeViolations } from "./axe.ts";
import { choose, everydayIf, expect, test, waitForStepBack } from "./fixtures.ts";

test.describe("with JavaScript off", () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 320, height: 568 } });

  for (const language of languages) {
    test(`the plain pages in ${language.code} are complete, and each needs only its fonts${everydayIf(language.code === "en")}`, async ({
      page,
      request,
    }) => {
      for (const folder of ["rules", "strategy", "solver", "oware", "oware-strategy"]) {
        const requests: string[] = [];
        page.on("request", (it) => it.url().startsWith("http") && requests.push(it.url()));
        await page.goto(language.code === "en" ? `${folder}/` : `${language.code}/${folder}/`);
        expect(requests.filter((it) => !/\/(icon|font-)/.test(it))).toEqual([page.url()]);
        await expect(page).toHaveTitle(
          language.say(`plain-${folder === "oware" ? "oware-rules" : folder}-title`),
        );
        // The solver's board shows editable counts instead of seeds.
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

for (const path of ["rules/", "ar/strategy/", "ja/solver/", "fr/oware/"]) {
  test(`${path} passes axe, and leads into play in its language`, async ({ page }) => {
    await page.goto(path);
    const code = (await page.locator("html").getAttribute("lang")) ?? "";
    expect(await axeViolations(page)).toEqual([]);
    await page.locator("header .button").click();
    expect(await waitForTurn(page)).toBe(true);
    await expect(page.locator("html")).toHaveAttribute("lang", code);
  });
}

test("the strategy page has each first move's value", async ({ page }) => {
  await page.goto("strategy/");
  await expect(page.getByRole("row", { name: "Pit 3 Wins by 8" })).toBeVisible();
  await expect(page.getByRole("row")).toHaveCount(6);
});

test("SITE_URL gives the sitemap and each page absolute URLs", () => {
  const script = `import { metadataTags } from "./html.ts"; import { sitemap } from "./plain-pages.ts";
    const spanish = { code: "es", say: () => "" };
    const page = { title: "", description: "", folder: "rules/" };
    console.log(sitemap(["es/"]), metadataTags(spanish, [spanish], page));`;
  const env = { ...process.env, SITE_URL: "https://example.org/mancala" };
  const command = ["--import", "tsx", "--input-type", "module", "--eval", script];
  const printed = execFileSync("node", command, { cwd: "../scripts", env, encoding: "utf8" });
  expect(printed).toContain("<loc>https://example.org/mancala/es/</loc>");
  expect(printed).toContain('hreflang="es" href="https://example.org/mancala/es/rules/"');
});

for (const language of languages) {
  test(`the game has a page of its own in ${language.code}, with no canonical link`, async ({
    page,
    request,
  }) => {
    const path = language.code === "en" ? "./" : `${language.code}/`;
    const html = await (await request.get(path)).text();
    expect(html).toContain(`<html lang="${language.code}"`);
    expect(html).toContain(`<title>${escaped(language.say("play-title"))}</title>`);
    expect(html).toContain(`"og:title" content="${escaped(language.say("play-title"))}"`);
    expect(html.match(/rel="alternate"/g)).toHaveLength(languages.length + 1);
    expect(html.replace(/<noscript>.*?<\/noscript>/gs, "")).toContain('href="rules/"');
    // An iPhone's own Share button would share the canonical address instead of the game's link.
    expect(html).not.toContain('rel="canonical"');

    await page.goto(`${path}#/?level=strong`);
    await play(page, "1");
    await waitForTurn(page);
    await expect(page).toHaveTitle(language.say("play-title"));
    await expect(page.locator("html")).toHaveAttribute("lang", language.code);
    const icon = await page.locator("link[rel=icon]").first().getAttribute("href");
    const answer = await request.get(new URL(icon ?? "", page.url()).href);
    expect(answer.headers()["content-type"]).toBe("image/png");
  });
}

for (const path of ["es/strategy/", "es/rules/"]) {
  test(`a board on ${path} opens that board in the app`, async ({ page }) => {
    await page.goto(path);
    const picture = page.locator(".way-in").nth(3);
    const position = await picture.locator("[data-position]").getAttribute("data-position");
    await picture.click();
    await expect(page.locator(`[data-idle][data-position="${position}"]`).first()).toBeInViewport();
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
  });
}

test("analysis makes a link that starts practice, and asks before replacing a game @everyday", async ({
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
  await waitForStepBack(page);
  await page.goto(link);
  await button(page, "Start a new game").click();
  await expect(page.locator(".opponent")).toContainText("Gentle");
  await expect(button(page, "Practice")).toBeVisible();
  await play(page, "3");
  await page.reload();
  await expect(board(page)).toHaveAttribute("data-moves", "3");
});
