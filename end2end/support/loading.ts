import type { Page } from "@playwright/test";

/** Bytes on the wire, with headers, of each thing that the page has loaded. */
export function transfers(page: Page): Promise<{ name: string; transferSize: number }[]> {
  return page.evaluate(async () => {
    await document.fonts.ready;
    const entries = ["navigation", "resource"].flatMap((type) =>
      performance.getEntriesByType(type),
    );
    return (entries as PerformanceResourceTiming[]).map(({ name, transferSize }) => ({
      name,
      transferSize,
    }));
  });
}

/** The score of each layout shift since the page began to load. */
export function layoutShifts(page: Page): Promise<number[]> {
  return page.evaluate(async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().map((entry) => entry.toJSON().value);
  });
}
