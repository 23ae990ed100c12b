import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { createInterface } from "node:readline";

/** The binary under test. A relative path starts from the top of the checkout. */
export const BINARY = resolve(
  import.meta.dirname,
  "../..",
  process.env.CALCUDOKU_BIN ?? "dist/calcudoku",
);

export interface Server {
  /** Such as `http://127.0.0.1:41234`. */
  url: string;
  /** Sends SIGTERM and gives the exit code. */
  stop(): Promise<number | null>;
}

/** Runs `calcudoku serve` outside the checkout, on a free port. */
export async function startServer(flags: string[] = []): Promise<Server> {
  const child = spawn(BINARY, ["serve", "--addr", "127.0.0.1:0", "--log", "warn", ...flags], {
    cwd: tmpdir(),
    stdio: ["ignore", "pipe", "inherit"],
  });
  await once(child, "spawn");
  const exited = once(child, "exit");
  const stop = async (): Promise<number | null> => {
    child.kill("SIGTERM");
    const [code] = await exited;
    return code;
  };
  for await (const line of createInterface(child.stdout)) {
    const url = /http:\S+/.exec(line)?.[0];
    if (url) return { url, stop };
  }
  throw new Error(`${BINARY} ended without serving`);
}
