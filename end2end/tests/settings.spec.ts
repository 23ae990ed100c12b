import { ready } from "../support/fixtures";
import { SMALL, expect, test } from "../support/table";

test("with checking off, a wrong digit looks and sounds like a right one", async ({
  table,
  page,
}) => {
  await table.openTyped(SMALL);
  await table.set("Off");
  const after = async (digit: string) => {
    await table.type(3, `n${digit}n`);
    await table.type(0, digit);
    await table.expectMarks([digit]);
    const seen = [
      await table.cells.first().evaluate((cell) => cell.outerHTML),
      await page.locator(".messages").textContent(),
    ];
    await table.more("Restart");
    return seen.join().replaceAll(new RegExp(`(digit |value="|>)${digit}(?=["<]|$)`, "g"), "$1_");
  };
  expect(await after("4")).toEqual(await after("1"));
  await expect(page.getByText("Mistakes")).toBeHidden();
});

test("checking by the rules says what the digits make", async ({ table }) => {
  await table.openTyped(SMALL);
  await table.set("By the rules");
  await table.type(2, "2");
  await table.expectMarks(["", "", "2"]);
  await table.type(3, "4");
  await table.expectMarks(["", "", "2!", "4!"]);
  await expect(table.message).toHaveText("2 and 4 make 8, not 12.");
});

test("settings take effect and outlast a reload", async ({ table, page }) => {
  await table.openTyped(SMALL);
  await table.set("Dark", /digit first/, /Show the clock/, /Highlight/, /Hide operations/);
  await table.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(table.clock).toBeEmpty();
  await table.button("2").click();
  await table.cells.nth(1).click();
  await table.cells.nth(4).click();
  await table.expectMarks(["", "2", "", "", "2"]);
  await expect(page.locator(".in-line, .related")).toHaveCount(0);
  await table.choose("Expert");
  await expect(table.board).toContainText("?");
  await expect(table.board).not.toContainText(/[+−×÷]/);
});

test("switching language keeps the game", { tag: "@desktop" }, async ({ table, page }) => {
  await table.openTyped(SMALL);
  await table.button("New game").click();
  await table.type(0, "n12");
  const code = await table.code();
  await page.getByRole("link", { name: "Italiano" }).click();
  await expect(page).toHaveURL(/\/it$/);
  await ready(page);
  await expect(table.button("Nuova partita")).toBeVisible();
  expect(await table.code()).toBe(code);
  await table.expectMarks(["(12)"]);
});
