import { once } from "node:events";
import { createServer, request, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Server } from "./server";

export type Behaviour = (asked: IncomingMessage, answer: ServerResponse) => void;

/** What lies between the browser and a server. It keeps its address while its behaviour changes. */
export interface Network {
  url: string;
  behaviour: Behaviour;
  close(): void;
}

export async function startNetwork(behaviour: Behaviour): Promise<Network> {
  const proxy = createServer((asked, answer) => network.behaviour(asked, answer));
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const network = { url, behaviour, close: () => proxy.close().closeAllConnections() };
  return network;
}

export const hang: Behaviour = () => {};

export const badGateway: Behaviour = (_, answer) => answer.writeHead(502).end("Bad gateway");

/** Passes requests on. The answers to those that match `cutOff` break after their first bytes. */
export function passTo(server: Server, cutOff?: RegExp): Behaviour {
  return (asked, answer) => {
    const { method, headers, url = "" } = asked;
    const passed = request(server.url + url, { method, headers, agent: false }, (given) => {
      answer.writeHead(given.statusCode ?? 502, given.headers);
      if (!cutOff?.test(url)) return void given.pipe(answer);
      given.once("data", (start) => answer.write(start.subarray(0, 100), () => answer.destroy()));
    });
    asked.pipe(passed.on("error", () => answer.destroy()));
  };
}

/** Sends each page a kilobyte at a time, slowly enough for the browser to paint in between. */
export function trickleFrom(server: Server): Behaviour {
  return async (asked, answer) => {
    if (asked.headers["sec-fetch-dest"] !== "document") return passTo(server)(asked, answer);
    const html = await (await fetch(server.url + asked.url)).text();
    answer.writeHead(200, { "content-type": "text/html; charset=utf-8" });
    for (const piece of html.match(/.{1,1000}/gsu) ?? []) {
      answer.write(piece);
      await sleep(40);
    }
    answer.end();
  };
}
