import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { open } from "./fixtures";

/** Opens `/games`, and gives the text of its export. */
export async function exportFile(page: Page): Promise<string> {
  await open(page, "/games");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export" }).click(),
  ]);
  return readFile(await download.path(), "utf8");
}

/** Hands a text to the import of `/games`, which must be open. */
export async function importFile(page: Page, text: string): Promise<void> {
  const file = { name: "games.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await page.getByLabel("Import").setInputFiles(file);
}
