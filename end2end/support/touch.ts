import type { Locator, Page } from "@playwright/test";

export interface Point {
  x: number;
  y: number;
}

/** The middle of an element, or the place at other shares of its width and height. */
export async function pointIn(place: Locator, across = 0.5, down = 0.5): Promise<Point> {
  const box = (await place.boundingBox())!;
  return { x: box.x + box.width * across, y: box.y + box.height * down };
}

/** Moves a finger through the points, which unlike a mouse scrolls the page if it is let. */
export async function moveFinger(page: Page, points: Point[]): Promise<void> {
  const touch = await page.context().newCDPSession(page);
  for (const [index, point] of points.entries()) {
    await touch.send("Input.dispatchTouchEvent", {
      type: index === 0 ? "touchStart" : "touchMove",
      touchPoints: [point],
    });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await touch.detach();
}

/** Drags a finger over the middles of some elements. */
export async function dragFinger(over: Locator[]): Promise<void> {
  await moveFinger(over[0]!.page(), await Promise.all(over.map((place) => pointIn(place))));
}

/**
 * Presses a spot twice, whatever is there by the second time. Animations stand still meanwhile,
 * so that the two presses are as close for the page on a slow machine as on a fast one.
 */
export async function pressTwice(page: Page, { x, y }: Point): Promise<void> {
  const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const browser = await page.context().newCDPSession(page);
  await browser.send("Animation.setPlaybackRate", { playbackRate: 0 });
  if (hasTouch) for (const _ of [1, 2]) await page.touchscreen.tap(x, y);
  else await page.mouse.dblclick(x, y);
  await browser.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await browser.detach();
}

/** Waits, as a player who looks before the next tap does, until the last one's shield has gone. */
export async function lookFirst(page: Page): Promise<void> {
  await page.locator(".tap-shield").waitFor({ state: "hidden" });
}

/** Holds a key down until it has repeated so many times. */
export async function holdKey(page: Page, key: string, repeats = 10): Promise<void> {
  for (let press = 0; press <= repeats; press++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}
