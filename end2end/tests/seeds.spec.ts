import { execFileSync } from "node:child_process";
import { expect, open, test } from "../support/fixtures";
import { BINARY } from "../support/server";

/** What seed 42 deals. The core's own tests pin the same codes. */
const PINNED = [
  [4, "easy", "9NgA01BE3nuZK3TRzVs"],
  [6, "medium", "DZ0cAWMQfpxOPrRVkHmGwkjnTFHmZCwi8q"],
  [5, "grandmaster", "1LXN6PSOLtyY2fkSxjifQH6"],
] as const;

for (const [size, level, pinned] of PINNED) {
  test(
    `a seed deals the same ${level} on the command line, by the API and in wasm`,
    { tag: "@desktop" },
    async ({ page, request }) => {
      const codeOf = async (data: string) =>
        (await (await request.post("/api/v1/solve", { data })).json()).code;
      const flags = `deal --size ${size} --level ${level} --seed 42 --format json`.split(" ");
      expect(await codeOf(execFileSync(BINARY, flags, { encoding: "utf8" }))).toBe(pinned);

      const query = `size=${size}&level=${level}&seed=42`;
      expect(await codeOf(await (await request.get(`/api/v1/puzzle?${query}`)).text())).toBe(
        pinned,
      );

      // The print page deals in the browser: the server sends it no puzzle.
      expect(await (await request.get(`/print?${query}`)).text()).not.toContain(pinned);
      await open(page, `/print?${query}`);
      await expect(page.getByRole("grid").first()).toHaveAttribute("data-puzzle", pinned);
    },
  );
}
