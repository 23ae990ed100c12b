import { AxeBuilder } from "@axe-core/playwright";
import type { Locator, Page, Route } from "@playwright/test";
import { expect, open, ready, test } from "../support/fixtures";
import { NETWORK_NOISE, visitAndStop } from "../support/offline";
import { dragFinger, moveFinger, pointIn } from "../support/touch";

const FAIR = "ABBC\nABDD\nEEDF\nGGGF\nA 3/ B 8x C 4 D 24x E 3+ F 2- G 9+";
const SOLUTION = "3214143221434321";
const AMBIGUOUS = "4:abbba_12,a3a7a3a7a7a3a7a3";

const board = (page: Page) => page.getByRole("grid").first();
const cell = (page: Page, place: number) => board(page).getByRole("gridcell").nth(place);
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole("heading", { name, exact: true });

/** The board's digits in reading order, with a dot for an empty cell. */
const digits = (grid: Locator) =>
  grid
    .getByRole("gridcell")
    .evaluateAll((cells) => cells.map((each) => each.dataset.value || ".").join(""));

async function paste(page: Page, text: string) {
  await page.getByLabel("Paste a puzzle").fill(text);
  await button(page, "Read the puzzle").click();
}

async function press(page: Page, keys: string) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

test.beforeEach(({ page }) => open(page, "/solver"));

test("a puzzle drawn by finger gets its verdict and is played @phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await button(page, "4×4").tap();
  const cages: [number[], string][] = [
    [[0, 4], "3 Divide"],
    [[2, 1, 5], "8 Times"],
    [[3], "4"],
    [[7, 6, 10], "2 4 Times"],
    [[8, 9], "3 Plus"],
    [[11, 15], "2 Minus"],
    [[12, 13, 14], "9 Plus"],
  ];
  for (const [index, [places, clue]] of cages.entries()) {
    if (index % 2 === 1) await dragFinger(places.map((place) => cell(page, place)));
    else for (const place of places) await cell(page, place).tap();
    for (const key of clue.split(" ")) await button(page, key).tap();
  }
  await expect(heading(page, "Exactly one solution")).toBeVisible();
  const code = await board(page).getAttribute("data-puzzle");

  await page.getByRole("link", { name: "Play this puzzle" }).tap();
  await page.waitForURL(`/p/${code}`);
  await ready(page);
  for (const [place, digit] of [...SOLUTION].entries()) {
    await cell(page, place).tap();
    await button(page, digit).tap();
  }
  await expect(page.getByText("Solved!").first()).toBeVisible();
});

test("a puzzle is drawn by keyboard alone @desktop", async ({ page }) => {
  await button(page, "3×3").press("Enter");
  await cell(page, 0).focus();
  await press(page, "Shift+ArrowRight 3 + Enter");
  await press(page, "Space ArrowDown Space 3 x Enter");
  await press(page, "2 Enter");
  await expect(cell(page, 4)).toBeFocused();
  await press(page, "Shift+ArrowDown Shift+ArrowRight 6 + Enter 3");
  await expect(heading(page, "Exactly one solution")).toBeVisible();
  await expect(cell(page, 5)).toHaveAccessibleName(/row 2, column 3, cage 3 times, 2 cells/);
});

test("the solution stays hidden until it is asked for", async ({ page }) => {
  await paste(page, FAIR);
  await expect(page.getByText("The basic steps finish this puzzle")).toBeVisible();
  expect(await digits(board(page))).toBe(".".repeat(16));
  await cell(page, 1).click();
  await button(page, "Reveal this cell").click();
  await expect.poll(() => digits(board(page))).toBe(".2" + ".".repeat(14));
  await button(page, "Show the solution").click();
  await expect.poll(() => digits(board(page))).toBe(SOLUTION);
});

test("the walkthrough steps forwards and back to the solution", async ({ page }) => {
  await paste(page, FAIR);
  await button(page, "Explain step by step").click();
  const words = page.locator(".steps > p");
  const first = await words.textContent();
  await button(page, "Next").click();
  await expect(words).not.toHaveText(first!);
  await button(page, "Back").click();
  await expect(words).toHaveText(first!);
  await page.getByRole("slider").press("End");
  await expect(words).toContainText("no step was a guess");
  expect(await digits(board(page))).toBe(SOLUTION);
});

test("an ambiguous puzzle shows two solutions and where they differ", async ({ page }) => {
  await paste(page, AMBIGUOUS);
  await expect(heading(page, "More than one solution")).toBeVisible();
  const grids = await page.getByRole("figure").getByRole("grid").all();
  const [first, second] = await Promise.all(grids.map(digits));
  const differing = [...first].flatMap((digit, place) => (digit === second[place] ? [] : [place]));
  expect(differing.length).toBeGreaterThanOrEqual(4);
  for (const grid of grids) {
    await expect(grid.locator(".subject")).toHaveText(differing.map(() => /\d/));
    await expect(grid.getByRole("gridcell").nth(differing[0])).toHaveClass(/subject/);
  }
});

test("a mistyped clue is pointed at, and one press mends it", async ({ page }) => {
  await paste(page, FAIR.replace("24x", "42x"));
  await expect(heading(page, "No solution")).toBeVisible();
  await expect(page.getByText("If the 42× cage at row 2, column 3 were 24×")).toBeVisible();
  await expect(board(page).locator("[aria-invalid]")).toHaveCount(3);
  await button(page, "Make it 24×").click();
  await expect(heading(page, "Exactly one solution")).toBeFocused();
});

test("a misplaced wall is found, and one press moves it", async ({ page }) => {
  await paste(page, FAIR.replace("EEDF", "EEFF"));
  await expect(
    page.getByText("If the cell at row 3, column 3 belonged to the 24× cage"),
  ).toBeVisible();
  await button(page, "Move the cell").first().click();
  await expect(heading(page, "Exactly one solution")).toBeFocused();
});

test("an ambiguous puzzle is offered a change that leaves one solution", async ({ page }) => {
  await paste(page, "AAB\nCCB\nDDB\nA 3+ B 6+ C 4+ D 5+");
  await expect(heading(page, "More than one solution")).toBeVisible();
  await expect(page.locator(".slips")).toContainText("exactly one solution");
  await page.locator(".slips button").click();
  await expect(heading(page, "Exactly one solution")).toBeFocused();
});

test("a cage that cannot be filled is marked as it is typed @desktop", async ({ page }) => {
  await cell(page, 0).click();
  await press(page, "Shift+ArrowRight 1 2 +");
  await expect(cell(page, 1)).toHaveAttribute("aria-invalid", "true");
  await expect(page.getByRole("status")).toContainText("No digits can fill the 12+ cage");
  await press(page, "x");
  await expect(cell(page, 1)).not.toHaveAttribute("aria-invalid");
});

test("the draft survives a reload, and clearing it can be undone", async ({ page }) => {
  await button(page, "5×5").click();
  for (const place of [6, 7]) await cell(page, place).click();
  for (const key of ["9", "Plus"]) await button(page, key).click();
  await page.reload();
  await ready(page);
  const name = /row 2, column 3, cage 9 plus, 2 cells/;
  await expect(cell(page, 7)).toHaveAccessibleName(name);
  await button(page, "Clear all").click();
  await expect(cell(page, 7)).toHaveAccessibleName(/no cage/);
  await button(page, "Undo").click();
  await expect(cell(page, 7)).toHaveAccessibleName(name);
});

test("text that does not read loses neither itself nor the drawing", async ({ page }) => {
  await paste(page, FAIR);
  const code = await board(page).getAttribute("data-puzzle");
  const mistyped = FAIR.replace("ABDD", "ABD");
  await paste(page, mistyped);
  await expect(page.locator("#paste-error")).toContainText(/row 2/i);
  await expect(page.getByText("Exactly one solution", { exact: true })).toHaveCount(0);
  await page.reload();
  await ready(page);
  await expect(page.getByLabel("Paste a puzzle")).toHaveValue(mistyped);
  await expect(board(page)).toHaveAttribute("data-puzzle", code!);
});

test("the answer about an earlier puzzle is never shown @desktop", async ({ page, context }) => {
  const held: Route[] = [];
  await context.route("**/solver-worker.js", (route) => void held.push(route));
  await paste(page, AMBIGUOUS);
  await expect(heading(page, "Searching…")).toBeVisible();
  await paste(page, FAIR);
  const seen = await page.getByRole("status").evaluateHandle((status) => {
    const texts: (string | null)[] = [];
    const observer = new MutationObserver(() => texts.push(status.textContent));
    observer.observe(status, { subtree: true, childList: true, characterData: true });
    return texts;
  });
  await expect.poll(() => held.length).toBe(2);
  for (const route of held) await route.continue();
  await expect(heading(page, "Exactly one solution")).toBeVisible();
  expect(await seen.jsonValue()).toEqual(["Exactly one solution"]);
});

test("a swipe under a verdict scrolls and draws nothing, and Undo is there @phone", async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await paste(page, FAIR.replace("24x", "42x"));
  await expect(button(page, "Make it 24×")).toBeVisible();
  const [code, before] = [
    await board(page).getAttribute("data-puzzle"),
    await page.evaluate(() => scrollY),
  ];
  await dragFinger([0, 4, 8, 12].map((place) => cell(page, place)));
  await expect.poll(() => page.evaluate(() => scrollY)).toBeLessThan(before);
  await expect(board(page)).toHaveAttribute("data-puzzle", code!);
  await expect(heading(page, "No solution")).toBeVisible();
  await button(page, "Undo").click();
  await expect(cell(page, 0)).toHaveAccessibleName(/no cage/);
});

test("a quick turn takes the corner that the finger clipped @phone", async ({ page }) => {
  const path = [pointIn(cell(page, 0)), pointIn(cell(page, 6), 0.92, 0.08), pointIn(cell(page, 7))];
  await moveFinger(page, await Promise.all(path));
  await expect(cell(page, 6)).toHaveAccessibleName(/cage with no clue/);
  await expect(cell(page, 1)).toHaveAccessibleName(/no cage/);
});

test("after a reload or a new size, keys go on from the first open cell @desktop", async ({
  page,
}) => {
  await cell(page, 0).click();
  await press(page, "Shift+ArrowRight 3 +");
  await page.reload();
  await ready(page);
  await press(page, "Enter 4");
  await button(page, "5×5").click();
  await press(page, "5 Enter");
  await expect(board(page).locator(".clue")).toHaveText(["3+", "5", "4"]);
  await expect(cell(page, 4)).toBeFocused();
});

test("axe finds nothing in any verdict or the walkthrough", async ({ page }) => {
  const check = async () =>
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await paste(page, AMBIGUOUS);
  await expect(heading(page, "More than one solution")).toBeVisible();
  await check();
  await paste(page, FAIR.replace("24x", "42x"));
  await expect(button(page, "Make it 24×")).toBeVisible();
  await check();
  await button(page, "Make it 24×").click();
  await button(page, "Explain step by step").click();
  await check();
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow", expectedMessages: NETWORK_NOISE });

  test("the verdict comes with the server stopped @desktop @release", async ({ page }) => {
    await open(page, `${await visitAndStop(page)}/solver`);
    await paste(page, FAIR);
    await expect(heading(page, "Exactly one solution")).toBeVisible();
  });
});
