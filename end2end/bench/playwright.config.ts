import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

const launchOptions = tests.use?.launchOptions;

export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "*.bench.ts",
  workers: 1,
  timeout: 180_000,
  projects: tests.projects?.filter(({ name }) => name === "phone"),
  use: {
    ...tests.use,
    // Frames start at once, so that a time is work and not the wait for the screen's next refresh.
    launchOptions: {
      ...launchOptions,
      args: [...(launchOptions?.args ?? []), "--disable-frame-rate-limit", "--disable-gpu-vsync"],
    },
  },
});
