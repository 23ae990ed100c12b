import { Key, type WebDriver, type WebElement } from "selenium-webdriver";
import { test as base, expect } from "../support/fixtures";
import { startBrowser, type Engine } from "./drivers";

export { expect };

/** A browser with an empty profile, driven as a player would. Cells count from 0. */
export class Browser {
  constructor(
    readonly driver: WebDriver,
    private readonly baseUrl: string,
  ) {}

  /** Opens a path, or a whole URL, and waits until it responds to input. */
  async open(address: string): Promise<void> {
    await this.driver.get(new URL(address, this.baseUrl).href);
    await this.ready();
  }

  async ready(): Promise<void> {
    await this.find("html[data-ready]");
  }

  /** Goes back, to a page with this path. */
  async back(path: string): Promise<void> {
    await this.driver.navigate().back();
    await this.arriveAt(path);
  }

  async arriveAt(path: string): Promise<void> {
    await expect.poll(async () => new URL(await this.driver.getCurrentUrl()).pathname).toBe(path);
    await this.ready();
  }

  run<T, A extends unknown[]>(script: (...args: A) => T, ...args: A): Promise<Awaited<T>> {
    return this.driver.executeScript(script, ...args);
  }

  /** Waits for the first element that is on show and matches, by its text too if that is given. */
  find(selector: string, text = ""): Promise<WebElement> {
    const look = (all: string, words: string) =>
      [...document.querySelectorAll(all)].find(
        (each) => each.getClientRects().length > 0 && (!words || each.textContent.trim() === words),
      );
    const found = this.driver.wait(
      () => this.run(look, selector, text),
      30_000,
      selector + text,
      20,
    );
    return found as Promise<unknown> as Promise<WebElement>;
  }

  /** Clicks a button, link or label, once the shield over the last click has gone. */
  async press(text: string): Promise<void> {
    await this.click(await this.find("button, a, label", text));
  }

  async click(element: WebElement): Promise<void> {
    await this.run(async () => {
      const shield = document.querySelector(".tap-shield");
      await Promise.all(shield?.getAnimations().map(({ finished }) => finished) ?? []);
    });
    await element.click();
  }

  /** Clicks a cell of the first board, and types. */
  async type(cell: number, keys: string): Promise<void> {
    await this.click((await this.driver.findElements({ css: ".cell" }))[cell]!);
    await this.driver.actions().sendKeys(keys).perform();
  }

  async undo(): Promise<void> {
    await this.driver.actions().keyDown(Key.CONTROL).sendKeys("z").keyUp(Key.CONTROL).perform();
  }

  /** Each cell as `5`, `(256)` or `.`. */
  marks(): Promise<string> {
    return this.run(() =>
      [...document.querySelectorAll<HTMLElement>(".cell")]
        .map(({ dataset: { value, notes } }) => (notes ? `(${notes})` : value || "."))
        .join(""),
    );
  }
}

export const test = base.extend<{ zoom: number; engine: Engine; visitor: Browser }>({
  zoom: [1, { option: true }],
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern
  engine: ({}, use, { project }) => use(project.name as Engine),
  // It would start Chromium.
  // oxlint-disable-next-line no-empty-pattern
  quietConsole: ({}, use) => use(),
  visitor: async ({ engine, zoom, server }, use) => {
    const { driver, stop } = await startBrowser(engine, zoom);
    await driver
      .manage()
      .window()
      .setRect({ width: 1300 * zoom, height: 950 * zoom });
    await use(new Browser(driver, server.url));
    await stop();
  },
});
