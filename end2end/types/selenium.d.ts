// The parts of selenium-webdriver that its published types leave out.

declare module "selenium-webdriver/net/portprober.js" {
  export function findFreePort(): Promise<number>;
}

declare module "selenium-webdriver/remote/index.js" {
  export class DriverService {
    constructor(
      program: string,
      options: { loopback: boolean; port: number; args: string[]; env: NodeJS.ProcessEnv },
    );
    /** Gives the driver's URL once it answers. */
    start(): Promise<string>;
    kill(): Promise<void>;
  }
}
