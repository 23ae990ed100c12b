import { execFileSync } from "node:child_process";
import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, open, ready, test } from "../support/fixtures";

const status = (page: Page) => page.getByRole("main").getByRole("status");
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

/** The share code of every board, once there are so many pages. */
async function boards(page: Page, pages: number): Promise<(string | null)[]> {
  await expect(status(page)).toHaveText(new RegExp(`^${pages} pages? to print`), {
    timeout: 60_000,
  });
  return page
    .locator("[data-puzzle]")
    .evaluateAll((all) => all.map((board) => board.getAttribute("data-puzzle")));
}

test("a teacher's choices make a sheet that its address prints again", async ({ page }) => {
  await open(page, "/print");
  for (const name of ["3×3", "×", "÷", "+", "−", "2"]) await press(page, name);
  await page.getByLabel("Puzzles", { exact: true }).fill("5");
  const sheet = await boards(page, 4);
  expect(new Set(sheet).size).toBe(5);
  expect(sheet.slice(5)).toEqual(sheet.slice(0, 5));
  const clues = (await page.locator(".clue").allTextContents()).join("");
  expect(new Set(clues.replace(/\d/g, ""))).toEqual(new Set("×÷"));

  const address = await page.locator("[data-solutions] footer span").first().textContent();
  expect(address).toBe(page.url());
  await open(page, page.url());
  expect(await boards(page, 4)).toEqual(sheet);

  await press(page, "Other puzzles");
  await expect(page).not.toHaveURL(address ?? "");
  expect(await boards(page, 4)).not.toEqual(sheet);
});

test("only the solutions' pages hold digits, and they are the answers", async ({ page }) => {
  await open(page, "/print?size=5&level=expert&count=1&seed=7");
  const [code] = await boards(page, 2);
  const verdict = await (await page.request.post("/api/v1/solve", { data: code })).json();
  await expect(page.locator("article:not([data-solutions]) .digit")).toHaveCount(0);
  await expect(page.locator(".digit")).toHaveText(verdict.solutions[0].flat().map(String));

  await page.getByLabel("Print the solutions").uncheck();
  await page.getByLabel("Print the rules").uncheck();
  expect(await boards(page, 1)).toEqual([code]);
  await expect(page.locator("article")).not.toContainText("each row");
});

test("what cannot be printed is refused with the reason", async ({ page }) => {
  await open(page, "/print?operations=divide");
  await expect(status(page)).toContainText("÷ alone");
  await expect(page.getByRole("button", { name: "Print", exact: true })).toBeDisabled();
  await open(page, "/print?count=201");
  await expect(status(page)).toHaveText("Choose from 1 to 200 puzzles.");
  await expect(page.locator("article")).toHaveCount(0);
});

test("a long run gives way to a new choice", { tag: "@desktop" }, async ({ page }) => {
  await open(page, "/print?size=9&level=grandmaster&count=200&per_page=1");
  await expect(page.locator("article").nth(1)).toBeAttached();
  await page.getByLabel("Puzzles", { exact: true }).fill("2");
  expect(await boards(page, 3)).toHaveLength(4);
});

for (const perPage of [1, 2, 4, 6]) {
  test(`${perPage} a page fit on A4 and on Letter`, { tag: "@desktop" }, async ({ page }) => {
    await open(page, `/it/print?level=expert&per_page=${perPage}&count=${perPage}&seed=1`);
    await expect(status(page)).toHaveText("2 pagine da stampare");
    for (const format of ["A4", "Letter"]) {
      const pdf = (await page.pdf({ format })).toString("latin1");
      expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(2);
    }
  });
}

test("a finished preview has no accessibility fault in the dark", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, "/print?seed=1");
  await boards(page, 2);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("the browser's own footer does not lead to the solutions @desktop", async ({ page }) => {
  await open(page, "/print?seed=5");
  await boards(page, 2);
  const address = page.url();
  // `page.pdf` would put a template of its own in the place of the browser's footer.
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send("Page.printToPDF", { displayHeaderFooter: true });
  const input = Buffer.from(data, "base64");
  const [pupils, solutions] = String(execFileSync("pdftotext", ["-", "-"], { input })).split("\f");
  expect([pupils, solutions].map((text) => text?.includes("seed=5"))).toEqual([false, true]);
  await expect(page).toHaveURL(address);

  await page.evaluate(() => (window.print = () => void (document.title = location.href)));
  await press(page, "Print");
  await expect(page).toHaveTitle(/\/print$/);
});

test("an address that this release deals otherwise says so @desktop", async ({ page }) => {
  const warning = page.getByText("comes from another release");
  await open(page, "/print?seed=5");
  await boards(page, 2);
  const address = page.url();
  for (const [changed, warnings] of [
    [address, 0],
    [address.replace("medium", "easy"), 0],
    [`${address}0`, 1],
    [address.replace(/&check=.*/, ""), 1],
  ] as const) {
    await open(page, changed);
    await boards(page, 2);
    await expect(warning, changed).toHaveCount(warnings);
  }
  await press(page, "Other puzzles");
  await expect(warning).toBeHidden();
});

test("a sheet says when its puzzles repeat @desktop", async ({ page }) => {
  await open(page, "/print?size=3&level=easy&count=200&per_page=6&solutions=false");
  const different = new Set(await boards(page, 34)).size;
  await expect(page.getByText(`Only ${different} different puzzles`)).toBeVisible();
});

test("Back gives the sheet of the address that it returns to @desktop", async ({ page }) => {
  await open(page, "/print?seed=5");
  const sheet = await boards(page, 2);
  await page.getByRole("link", { name: "Skip to the content" }).press("Enter");
  await press(page, "5×5");
  await expect(page).toHaveURL(/size=5/);
  await page.goBack();
  await expect(page.getByRole("button", { name: "4×4" })).toHaveAttribute("aria-pressed", "true");
  await ready(page);
  expect(await boards(page, 2)).toEqual(sheet);
});
