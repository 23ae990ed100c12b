import type { Locator, Page } from "@playwright/test";
import { test as base, expect, open, ready } from "./fixtures";

export { expect };

/** The game page, driven as a player would. Cells count from 0 in reading order. */
export class Table {
  readonly board: Locator;
  readonly cells: Locator;
  readonly clock: Locator;
  readonly message: Locator;
  readonly win: Locator;

  constructor(readonly page: Page) {
    this.board = page.getByRole("grid");
    this.cells = page.getByRole("gridcell");
    this.clock = page.getByRole("timer");
    this.message = page.locator(".messages").getByRole("status");
    this.win = page.getByRole("heading", { name: "Solved!" });
  }

  async open(path = "/"): Promise<this> {
    await open(this.page, path);
    return this;
  }

  /** Opens a puzzle given in any typed form, by its share link. */
  async openTyped(puzzle: string): Promise<this> {
    return this.open(`/p/${(await this.solve(puzzle)).code}`);
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await ready(this.page);
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Presses a button of the More dialog. */
  async more(name: string): Promise<void> {
    await this.button("More").click();
    await this.inDialog(name);
  }

  async inDialog(name: string): Promise<void> {
    await this.page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  }

  /** Presses size and level buttons, which on a phone are in a popover. */
  async choose(...names: string[]): Promise<void> {
    const picker = this.page.locator(".picker");
    const isFolded = await picker.isVisible();
    if (isFolded) await picker.click();
    for (const name of names) await this.button(name).click();
    if (isFolded) await this.button("Done").click();
  }

  /** Changes settings, each a button or a checkbox, through the dialog. */
  async set(...names: (string | RegExp)[]): Promise<void> {
    if (await this.button("Menu").isVisible()) await this.button("Menu").click();
    await this.button("Settings").click();
    for (const name of names) {
      if (typeof name === "string") await this.inDialog(name);
      else await this.page.getByRole("checkbox", { name }).click();
    }
    await this.inDialog("Close");
  }

  /** Selects a cell and types. */
  async type(cell: number, keys: string): Promise<void> {
    await this.cells.nth(cell).click();
    await this.page.keyboard.type(keys);
  }

  /** Enters every answer that the board lacks. */
  async finish(): Promise<void> {
    const marks = await this.marks();
    for (const [cell, digit] of (await this.solution()).entries()) {
      if (marks[cell] !== digit) await this.type(cell, digit);
    }
  }

  async code(): Promise<string> {
    return (await this.board.getAttribute("data-puzzle")) ?? "";
  }

  /** The answers, from the server's solver and not from the page. */
  async solution(): Promise<string[]> {
    return (await this.solve(await this.code())).solutions[0]?.flat().map(String) ?? [];
  }

  /** Each cell as `5`, `(256)` or nothing, with `!` after a wrong digit. */
  marks(): Promise<string[]> {
    return this.cells.evaluateAll((cells) =>
      cells.map(({ dataset: { value, notes }, ariaInvalid }) =>
        notes ? `(${notes})` : `${value}${ariaInvalid ? "!" : ""}`,
      ),
    );
  }

  /** Expects the board to begin with these marks, and to be empty after them. */
  async expectMarks(marks: string[]): Promise<void> {
    const whole = Array.from({ length: await this.cells.count() }, (_, cell) => marks[cell] ?? "");
    await expect.poll(() => this.marks()).toEqual(whole);
  }

  /** Every key of local storage that holds a game or a win, and its text. */
  saves(): Promise<Record<string, string>> {
    return this.page.evaluate(() =>
      Object.fromEntries(
        Object.entries(localStorage).filter(([key]) => /^calcudoku\.(game|win)\./.test(key)),
      ),
    );
  }

  private async solve(data: string): Promise<{ code: string; solutions: number[][][] }> {
    return (await this.page.request.post("/api/v1/solve", { data })).json();
  }
}

export const test = base.extend<{ table: Table }>({
  table: ({ page }, use) => use(new Table(page)),
});

/** A 4×4 whose solution, row by row, is 1234 2143 3412 4321. */
export const SMALL = "AABB\nADDE\nCCFE\n4CF1\n\nA 5+ B 12x C 36x D 4/ E 5+ F 2/";

/** Hides the tab, or shows it again. Headless Chromium never does so by itself. */
export function setHidden(page: Page, hidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}

/** Takes over the page's clocks, which then move only when the test moves them. */
export async function stopTime(page: Page, at = "2027-03-03T12:00:00"): Promise<void> {
  await page.clock.install({ time: new Date(at).getTime() - 3_600_000 });
  await page.clock.pauseAt(at);
}
