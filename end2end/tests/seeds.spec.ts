import { execFileSync } from "node:child_process";
import { expect, open, test } from "../support/fixtures";
import { BINARY } from "../support/server";

/** What seed 42 deals. The core's own tests pin the same codes. */
const PINNED = [
  [4, "easy", "6HmsqXBRxmIb0y8bDKm"],
  [6, "medium", "7o5Be1ezjF97DkxqXbSQcm4782JC2x6pg"],
  [5, "grandmaster", "SBLxdFdfhiu0je5B9ls4aC"],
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
      expect(await (await request.get(`/api/v1/puzzle?${query}&format=code`)).text()).toBe(
        `${pinned}\n`,
      );

      // The print page deals in the browser: the server sends it no puzzle.
      expect(await (await request.get(`/print?${query}`)).text()).not.toContain(pinned);
      await open(page, `/print?${query}`);
      await expect(page.getByRole("grid").first()).toHaveAttribute("data-puzzle", pinned);
    },
  );
}
