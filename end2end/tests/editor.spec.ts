// Typing and pasting a board in the editor, with any kind of keyboard.

import type { Page } from "@playwright/test";

import { START, board, button } from "../driver.ts";
import { choose, expect, pauseClock, test } from "./fixtures.ts";

const BOARD = "2 0 5 1 3 2 12 1 4 0 3 2 4 9";
const fields = (page: Page) => page.locator(".editing input");
const counts = (page: Page) =>
  fields(page).evaluateAll((all) => all.map((it) => (it as HTMLInputElement).value).join(" "));

async function edit(page: Page) {
  await page.goto("./#/analysis");
  await button(page, "Copy a board").click();
  await expect(page.getByLabel("Your pit 1")).toBeFocused();
}

async function paste(page: Page, text: string) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

for (const pause of [0, 300, 2000]) {
  test(`with ${pause} ms between keys, each digit is a pit and a store takes two`, async ({
    page,
  }) => {
    await pauseClock(page);
    await edit(page);
    for (const key of "31421312") {
      await page.keyboard.press(key);
      await page.clock.runFor(pause);
    }
    await expect.poll(() => counts(page)).toBe("3 1 4 2 1 3 12 4 4 4 4 4 4 0");
  });
}

test("a store that is tapped takes two digits, and Tab leads to the next hole", async ({
  page,
}) => {
  await edit(page);
  for (const key of ["3", "Tab", "1", "2", "Tab", "Tab", "0", "Tab", "7"])
    await page.keyboard.press(key);
  await page.getByLabel("Your store").click();
  await page.keyboard.type("52");
  await expect.poll(() => counts(page)).toBe("3 12 4 0 7 4 52 4 4 4 4 4 4 0");
});

test("a keyboard that sends no key events types the same board", async ({ page }) => {
  await edit(page);
  for (const key of `${BOARD} `) await page.keyboard.insertText(key);
  await expect.poll(() => counts(page)).toBe(BOARD);
});

test("a pasted board replaces every count, or is rejected with the reason @everyday", async ({
  page,
}) => {
  await edit(page);
  await paste(page, BOARD.replace("12", "99"));
  await expect(page.getByText("Too many seeds")).toBeVisible();
  expect(await counts(page)).toBe("4 4 4 4 4 4 0 4 4 4 4 4 4 0");
  await paste(page, "2 0 5 1 3 2 12\n1 4 0 3 2 4 9\n");
  await expect.poll(() => counts(page)).toBe(BOARD);
  await button(page, "Put the stores first").click();
  await expect.poll(() => counts(page)).toBe("0 5 1 3 2 12 2 4 0 3 2 4 9 1");
});

for (const drawing of [
  "4 4 4 4 4 5\n0 1\n4 4 4 0 5 5",
  "   | 4 | 4 | 4 | 4 | 4 | 5 |\r\n 0 +-----------------------+ 1\r\n   | 4 | 4 | 4 | 0 | 5 | 5 |\r\n",
]) {
  test(`${JSON.stringify(drawing)} is read as drawn, on the board and in the box`, async ({
    page,
  }) => {
    await edit(page);
    await paste(page, drawing);
    await expect.poll(() => counts(page)).toBe("4 4 4 0 5 5 1 5 4 4 4 4 4 0");
    await button(page, "Cancel").click();
    await button(page, "Paste").click();
    await paste(page, drawing);
    await button(page, "Load").click();
    await expect(board(page)).toHaveAttribute("data-position", "<6,1,0,4,4,4,0,5,5,5,4,4,4,4,4>");
  });
}

test("a digit that an input method composes is typed once", async ({ page, context }) => {
  await edit(page);
  const input = await context.newCDPSession(page);
  for (const text of ["７", "２"]) {
    await input.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    await input.send("Input.insertText", { text });
  }
  await expect.poll(() => counts(page)).toBe("7 2 4 4 4 4 0 4 4 4 4 4 4 0");
});

test("a half-typed board survives a reload, and Cancel still restores the position @everyday", async ({
  page,
}) => {
  await edit(page);
  await page.keyboard.type("2 0 15");
  await choose(page, "Opponent");
  await page.reload();
  await expect.poll(() => counts(page)).toBe("2 0 15 4 4 4 0 4 4 4 4 4 4 0");
  await expect(page.getByRole("radio", { name: "Opponent" })).toBeChecked();
  await button(page, "Cancel").click();
  await expect(board(page)).toHaveAttribute("data-position", START);
  await page.reload();
  await expect(board(page)).toHaveAttribute("data-position", START);
});

test("a pasted start is recognised with its stores first, and other boards offer that order", async ({
  page,
}) => {
  await page.goto("./#/analysis?moves=3");
  const load = async (text: string) => {
    await button(page, "Paste").click();
    await page.getByLabel("Paste a position").fill(text);
    await button(page, "Load").click();
  };
  await load("[0,4,4,4,4,4,4,0,4,4,4,4,4,4]");
  await expect(board(page)).toHaveAttribute("data-position", START);
  await load("14 1 3 4 1 6 0 15 0 1 1 0 1 1");
  await expect(page.getByText("Read with each store after its row.")).toBeVisible();
  await button(page, "Put the stores first").click();
  await expect(board(page)).toHaveAttribute("data-position", "<6,14,15,1,3,4,1,6,0,0,1,1,0,1,1>");
});
