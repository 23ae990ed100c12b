import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";

/** Prints a figure for bench/browser.py. */
export function report(job: string, value: number, unit: string, limit: number, beside = ""): void {
  console.log(JSON.stringify({ job, value, unit, limit, beside }));
}

/** The milliseconds from an event to the end of the next paint. */
export interface Response {
  /** Handling the event and drawing the frame. */
  work: number;
  /** With the waits too: for the browser to deliver the event, and for it to begin a frame. */
  whole: number;
}

function percentile95(times: number[]): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(times.length * 0.95) - 1] ?? NaN;
}

/** Reports the work at the 95th percentile, beside the whole time and an empty page's. */
export function reportResponses(
  job: string,
  responses: Response[],
  limit: number,
  empty?: Response[],
): void {
  const of = (all: Response[], part: keyof Response) => percentile95(all.map((each) => each[part]));
  const shown = (all: Response[], part: keyof Response) => `${of(all, part).toFixed(1)} ms`;
  const floor = empty
    ? `; an empty page: ${shown(empty, "work")}, with waits ${shown(empty, "whole")}`
    : "";
  report(
    job,
    of(responses, "work"),
    "ms",
    limit,
    `with waits: ${shown(responses, "whole")}${floor}`,
  );
}

/** Makes the page's main thread four times slower, like a modest phone's. */
export async function throttle(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/** Times the first such event that `act` causes. */
export async function toPaint(
  page: Page,
  type: string,
  act: () => Promise<void>,
): Promise<Response> {
  const pending = await page.evaluateHandle((name) => {
    // oxlint-disable-next-line unicorn/consistent-function-scoping -- it must exist in the page
    const nextTask = () =>
      new Promise<number>((done) => {
        const { port1, port2 } = new MessageChannel();
        port1.addEventListener("message", () => done(performance.now()));
        port1.start();
        port2.postMessage(undefined);
      });
    const response = new Promise<Response>((done) => {
      const onEvent = (event: Event) => {
        const [start, handled] = [performance.now(), nextTask()];
        requestAnimationFrame(async () => {
          // A task posted from a frame's callback runs once that frame is painted.
          const [frame, painted] = [performance.now(), await nextTask()];
          const idle = Math.max(0, frame - (await handled));
          done({ work: painted - start - idle, whole: painted - event.timeStamp });
        });
      };
      addEventListener(name, onEvent, { capture: true, once: true });
    });
    return { response };
  }, type);
  await act();
  // Asking for the result runs a script in the page, which must not land inside the timed frame.
  await sleep(100);
  return pending.evaluate((handle) => handle.response);
}

/** Milliseconds from the start of the page's load to the first paint at which `selector` has matched so often. */
export async function toShown(
  page: Page,
  path: string,
  selector: string,
  count: number,
): Promise<number> {
  await page.goto(path, { waitUntil: "commit" });
  await page.waitForFunction(
    ([wanted, times]) => document.querySelectorAll(wanted).length >= times,
    [`html[data-ready] ${selector}`, count] as const,
  );
  return page.evaluate(
    () =>
      new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now())))),
  );
}
