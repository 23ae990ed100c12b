import type { Page } from "@playwright/test";
import { open, ready } from "../support/fixtures";
import { expect, stopTime, test } from "../support/table";

const SUDOKU = "1.3.\n.41.\n.1..\n.3.1";

for (const [game, level] of [
  ["killer", "master"],
  ["sudoku", "hard"],
]) {
  test(`hints alone finish a ${game}, which is then listed @desktop`, async ({ table, page }) => {
    await table.open(`/${game}?size=6&level=${level}`);
    const solution = await table.solution();
    while (!(await table.win.isVisible())) await page.keyboard.press("h");
    await table.expectMarks(solution);
    await open(page, "/games");
    await expect(page.getByRole("rowheader")).toHaveText(new RegExp(`^${game} 6×6 ${level}$`, "i"));
  });
}

test("each game is one tap from the chooser, and reopens on its own puzzle", async ({
  table,
  page,
}) => {
  const go = async (name: string, path: string) => {
    if (await page.locator(".picker").isVisible()) await page.locator(".picker").click();
    await page.getByRole("link", { name, exact: true }).last().click();
    await page.waitForURL(path);
    await ready(page);
  };
  await table.open();
  const calcudoku = await table.code();
  await go("Killer", "/killer");
  await expect(page).toHaveTitle(/^Killer Sudoku/);
  await table.choose("9×9", "Hard");
  await table.type(0, "n5n");
  const killer = await table.code();
  await go("Sudoku", "/sudoku");
  await expect(page.locator(".sizes button")).toHaveText(["4×4", "6×6", "9×9"]);
  await go("Calcudoku", "/");
  expect(await table.code()).toBe(calcudoku);
  await go("Killer", "/killer");
  expect(await table.code()).toBe(killer);
  await table.expectMarks(["(5)"]);
});

test("a given cannot be changed, and the rules know boxes", async ({ table, page }) => {
  await table.openTyped(SUDOKU);
  await table.set("By the rules");
  const printed = await table.marks();
  await table.type(0, "2");
  await expect(table.cells.first()).toHaveAttribute("aria-readonly", "true");
  await expect(table.message).toHaveText("A printed digit cannot be changed.");
  await table.type(7, "3");
  await expect(table.message).toHaveText("There is another 3 in box 2.");
  await table.more("Restart");
  await table.expectMarks(printed);
  await table.more("New game");
  await expect(page).toHaveURL("/sudoku");
});

/** Whether the dashed outlines pass through the ink of some clue or note. */
function outlinesMeetInk(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const path = document.querySelector<SVGPathElement>(".outlines")!;
    const [toScreen, length] = [path.getScreenCTM()!, path.getTotalLength()];
    const points = Array.from({ length: Math.floor(length * 12) }, (_, step) =>
      DOMPoint.fromPoint(path.getPointAtLength(step / 12)).matrixTransform(toScreen),
    );
    return [...document.querySelectorAll(".clue, .notes span")].flatMap((part) => {
      const [text, size] = [part.firstChild as Text, parseFloat(getComputedStyle(part).fontSize)];
      return [...text.data.matchAll(/\d/g)].flatMap(({ 0: digit, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + 1);
        const { left, top, height } = range.getBoundingClientRect();
        // The ink of one of Inter's figures, in ems from the middle of its line.
        const isInside = ({ x, y }: DOMPoint) =>
          x > left + 0.05 * size &&
          x < left + 0.6 * size &&
          Math.abs(y - top - height / 2) < 0.37 * size;
        return points.some(isInside) ? [`${digit} of ${text.data}`] : [];
      });
    });
  });
}

test("at 320 px no outline of a Killer meets a sum or a note @phone", async ({ table, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await table.open("/killer?size=9&level=master");
  await table.more("Fill notes");
  await expect(page.locator(".notes")).toHaveCount(81);
  expect(await outlinesMeetInk(page)).toEqual([]);
});

test("the day has a Killer and a Sudoku, which keep the streak @desktop", async ({
  table,
  page,
}) => {
  await stopTime(page, "2027-03-01T12:00:00");
  await table.open("/daily");
  await page.getByRole("button", { name: /^Killer 9×9/ }).click();
  await expect(page).toHaveURL("/daily?game=killer&size=9");
  await table.open("/daily?game=sudoku");
  await table.finish();
  await expect(page.locator(".day")).toContainText("Streak: 1 day");
  await expect(page.getByRole("button", { name: /^Sudoku 6×6/ })).toContainText("solved");
});

test("the solver takes a Sudoku key by key, and finds its slip", async ({ table, page }) => {
  await open(page, "/solver");
  await table.button("Sudoku").click();
  await table.button("4×4").click();
  for (const key of "1.3..41..1...3.2") await table.button(key === "." ? "Empty" : key).click();
  await table.button("Details").click();
  await expect(page.getByRole("heading", { name: "Exactly one solution" })).toBeHidden();
  await page.getByRole("button", { name: "Make this change" }).first().click();
  await expect(page.getByRole("heading", { name: "Exactly one solution" })).toBeVisible();
});

test("the solver says when a pasted puzzle is fair only as a Killer @desktop", async ({
  table,
  page,
}) => {
  const answer = await page.request.get("/api/v1/puzzle?game=killer&size=9&level=hard&seed=1");
  const { cages } = (await answer.json()) as { cages: { target: number; cells: number[][] }[] };
  const named = ([row = 0, column = 0]: number[]) => `r${row + 1}c${column + 1}`;
  await open(page, "/solver");
  const lines = cages.map(({ target, cells }) => `${target} ${cells.map(named).join(" ")}`);
  await page.getByLabel("Paste a puzzle").fill(lines.join("\n"));
  await table.button("Read the puzzle").click();
  await table.button("Make it a Killer Sudoku").click();
  await expect(page.getByRole("heading", { name: "Exactly one solution" })).toBeVisible();
  await expect(page.getByText("for one cell that sticks in or out")).toBeVisible();
});

test("a worksheet takes the game @desktop", async ({ table, page }) => {
  await open(page, "/print?size=5&operations=add");
  await table.button("Killer").click();
  await expect(page).toHaveURL(/print\?game=killer&size=6&level=medium&count=4/);
  await expect(page.locator(".paper").first()).toContainText("dashed outline");
  await expect(table.button("+")).toBeHidden();
});

test("the other guides follow Calcudoku's, and have boards to try @desktop", async ({ page }) => {
  for (const name of ["How to play Killer Sudoku", "How to play Sudoku"]) {
    await open(page, "/guide");
    await page.getByRole("link", { name }).click();
    await expect(page.getByRole("heading", { name })).toBeVisible();
    const practice = page.locator(".practice-game").first();
    await practice.getByRole("gridcell").first().click();
    while (!(await practice.getByText("Solved!").isVisible())) await page.keyboard.press("h");
  }
});
