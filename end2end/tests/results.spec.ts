import { open, ready } from "../support/fixtures";
import { SMALL, expect, test } from "../support/table";

test.describe("a result describes its game", { tag: "@desktop" }, () => {
  test("when checking is turned on after the win", async ({ table, page }) => {
    await table.openTyped(SMALL);
    await table.set("Off");
    for (const [cell, digit] of [..."2134214334124321"].entries()) await table.type(cell, digit);
    await expect(table.message).toHaveText("The grid is full, but something in it is wrong.");
    await table.finish();
    await table.set("By the solution");
    await table.reload();
    await expect(page.locator(".finish p")).toHaveText(/^\S+ · unchecked · no help$/);
    await table.button("Tell a friend").click();
    await expect(page.getByRole("textbox")).toHaveValue(/ · unchecked · no help/);
  });

  test("when checking was turned on for a peek", async ({ table, page }) => {
    await table.openTyped(SMALL);
    await table.set("Off");
    await table.type(0, "2");
    await table.set("By the solution", "Off");
    await table.finish();
    await expect(page.locator(".finish p")).toHaveText(/^\S+ · partly checked · no help$/);
  });

  test("when one hint was opened three times", async ({ table, page }) => {
    await table.openTyped(SMALL);
    for (const key of ["h", "Escape", "h", "Escape", "h", "Escape"]) await page.keyboard.press(key);
    await table.finish();
    await expect(page.locator(".finish p")).toContainText("no mistakes · 1 hint");
  });

  test("when the solver showed a cell", async ({ table, page }) => {
    await open(page, "/solver");
    await page.getByLabel("Paste a puzzle").fill(SMALL);
    await table.button("Read the puzzle").click();
    await table.button("Reveal this cell").click();
    await page.getByRole("link", { name: "Play this puzzle" }).click();
    await page.waitForURL("/p/*");
    await ready(page);
    await table.finish();
    await expect(page.locator(".finish p")).toContainText("no mistakes · help from the solver");
  });

  test("and a restart after Solve says that there will be none", async ({ table }) => {
    await table.openTyped(SMALL);
    await table.more("Solve");
    await table.inDialog("Show the solution");
    await table.more("Restart");
    await expect(table.message).toContainText("will not count as a win");
  });
});
