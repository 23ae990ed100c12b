import { spawnSync } from "node:child_process";
import { expect, open, test } from "../support/fixtures";
import { BINARY, startServer } from "../support/server";

const run = (...flags: string[]) => spawnSync(BINARY, flags, { encoding: "utf8" });

test.describe("the binary", { tag: "@desktop" }, () => {
  test("says in one line that its port is in use", ({ server }) => {
    const { host } = new URL(server.url);
    const { status, stderr } = run("serve", "--addr", host);
    expect(status).not.toBe(0);
    expect(stderr.trimEnd().split("\n")).toEqual([expect.stringMatching(`${host}.*in use`)]);
  });

  test("is healthy until SIGTERM ends it cleanly", async ({ page }) => {
    const server = await startServer();
    const health = () => run("health", "--addr", new URL(server.url).host).status;
    await open(page, `${server.url}/guide`);
    const before = health();
    expect([before, await server.stop()]).toEqual([0, 0]);
    expect(health()).toBe(1);
  });
});
