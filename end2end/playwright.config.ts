import { defineConfig, devices } from "@playwright/test";
import { onPath } from "./support/path";

export default defineConfig({
  testDir: "tests",
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    serviceWorkers: "block",
    launchOptions: {
      // Without one on PATH, Playwright uses its own.
      executablePath: onPath("chromium"),
      args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
    },
  },
  // A test in tests/ runs in both of the first two unless it is tagged @desktop or @phone.
  projects: [
    { name: "desktop", grepInvert: /@phone/, use: { viewport: { width: 1200, height: 800 } } },
    {
      name: "phone",
      grepInvert: /@desktop/,
      use: { ...devices["Pixel 7"], viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 },
    },
    { name: "firefox", testDir: "engines" },
    { name: "webkit", testDir: "engines" },
  ],
});
