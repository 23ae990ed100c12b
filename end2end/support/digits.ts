import type { Page } from "@playwright/test";
import { expect } from "./fixtures";

export async function enter(page: Page, cell: number, digit: string): Promise<void> {
  await page.getByRole("gridcell").nth(cell).click();
  await page.keyboard.press(digit);
  await expectDigit(page, cell, digit);
}

export function expectDigit(page: Page, cell: number, digit: string): Promise<void> {
  return expect(page.getByRole("gridcell").nth(cell)).toHaveAttribute("data-value", digit);
}
