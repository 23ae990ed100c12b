import { test as base, expect, type BrowserContext, type Page } from "@playwright/test";
import { startServer, type Server } from "./server";

export { expect };

interface TestFixtures {
  /** Console messages that a test expects: `test.use({ expectedMessages: /status of 404/ })`. */
  expectedMessages: RegExp | undefined;
  /** Fails the test on a script error, a CSP violation or a warning, in any of its tabs. */
  quietConsole: void;
}

const BLOCKED_WORKER = "Service Worker registration blocked by Playwright";
/** Chromium says this when a slow machine takes some seconds to get to a preloaded file. */
const LATE_PRELOAD = "was preloaded using link preload but not used within a few seconds";

export const test = base.extend<TestFixtures, { server: Server }>({
  server: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  expectedMessages: [undefined, { option: true }],
  quietConsole: [
    async ({ context, expectedMessages }, use) => {
      const faults = collectFaults(context);
      await use();
      expect(faults.filter((fault) => !expectedMessages?.test(fault))).toEqual([]);
    },
    { auto: true },
  ],
});

/** A list that grows with each fault. CSP violations and hydration warnings reach the console. */
function collectFaults(context: BrowserContext): string[] {
  const faults: string[] = [];
  context.on("weberror", (fault) => faults.push(fault.error().stack ?? fault.error().message));
  context.on("console", (message) => {
    const text = message.text();
    const isFault = ["error", "warning"].includes(message.type());
    if (isFault && text !== BLOCKED_WORKER && !text.includes(LATE_PRELOAD)) {
      faults.push(`${text} (${message.location().url})`);
    }
  });
  return faults;
}

/** Waits until the page responds to input. */
export async function ready(page: Page): Promise<void> {
  await expect(page.locator("html")).toHaveAttribute("data-ready");
}

/** Opens a page and waits until it responds to input. */
export async function open(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await ready(page);
}
