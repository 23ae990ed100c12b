import { SMALL, expect, test } from "../support/table";

test("hints alone finish a 6×6 Master", { tag: "@desktop" }, async ({ table, page }) => {
  await table.open("/?size=6&level=master");
  const solution = await table.solution();
  while (!(await table.win.isVisible())) await page.keyboard.press("h");
  await table.expectMarks(solution);
  await expect(page.getByText("no mistakes · 36 hints")).toBeVisible();
});

test("a hint points out a wrong digit first, and its move can be undone", async ({
  table,
  page,
}) => {
  await table.openTyped(SMALL);
  await table.type(1, "3");
  const before = await table.board.boundingBox();
  await table.button("Hint").click();
  await table.button("Next").click();
  await expect(table.cells.nth(1)).toHaveClass(/subject/);
  await expect(page.locator(".hint")).toBeInViewport({ ratio: 1 });
  expect(await table.board.boundingBox()).toEqual(before);
  await table.button("Do it").click();
  await table.expectMarks([]);
  await table.button("Undo").click();
  await table.expectMarks(["", "3!"]);
});

test("notes are filled, singles entered and a cell revealed from More", async ({ table }) => {
  await table.openTyped(SMALL);
  await table.more("Enter singles");
  await table.more("Fill notes");
  await table.cells.nth(1).click();
  await table.more("Reveal a cell");
  await expect
    .poll(async () => (await table.marks()).slice(0, 4))
    .toEqual(["(13)", "2", "(134)", "(34)"]);
});

test("the combinations follow the selected cage", async ({ table, page }) => {
  await table.openTyped(SMALL);
  await table.more("Show combinations");
  await table.cells.nth(7).click();
  await expect(page.locator(".combination-list span")).toHaveText(["1 4", "2 3"]);
  await table.type(7, "3");
  await expect(page.locator(".combination-list span")).toHaveText(["2 3"]);
});
