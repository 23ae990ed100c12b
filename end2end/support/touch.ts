import type { Locator } from "@playwright/test";

/** Drags a finger, which unlike a mouse would scroll the page if the board let it. */
export async function dragFinger(over: Locator[]): Promise<void> {
  const page = over[0]!.page();
  const touch = await page.context().newCDPSession(page);
  for (const [index, place] of over.entries()) {
    const box = (await place.boundingBox())!;
    await touch.send("Input.dispatchTouchEvent", {
      type: index === 0 ? "touchStart" : "touchMove",
      touchPoints: [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }],
    });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
