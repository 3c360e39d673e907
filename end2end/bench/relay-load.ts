// Measures the relay of docs/relay under load. It needs Linux, nginx and 20,000 open files.

import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { type ClientHttp2Session, connect } from "node:http2";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { type SecureContext, createSecureContext } from "node:tls";

import { gamePageFor, serveGamePage } from "../relay.ts";
import { type HostedRelay, hostRelay } from "./hosted-relay.ts";
import { timeGame } from "./live.ts";
import { type Figures, type Open, megabytes, spread } from "./measure.ts";

const TURN_MS = 5_000;
const TURNS = 12;
/** The size of an encrypted turn late in a game, before base64. */
const MESSAGE_BYTES = 270;

/** What the simulated players have measured. */
interface Log {
  /** When each message that has not reached the friend yet was posted. */
  posted: Map<string, number>;
  delays: number[];
  refused: number;
}

/** A player with a connection and an open stream, like a page. */
class Player {
  private readonly connection: ClientHttp2Session;
  private lastPosted = "";

  constructor(
    url: string,
    options: { secureContext: SecureContext; localAddress: string },
    private readonly topic: string,
    private readonly log: Log,
  ) {
    this.connection = connect(url, options);
  }

  async subscribe(): Promise<void> {
    const stream = this.connection.request({ ":path": `/${this.topic}/sse?since=all` });
    const lines = createInterface(stream).on("line", (line) => this.receive(line));
    await once(lines, "line");
  }

  private receive(line: string): void {
    const message = /"message":"(.*?)"/.exec(line)?.[1] ?? "";
    const posted = this.log.posted.get(message);
    if (posted === undefined || message === this.lastPosted) return;
    this.log.delays.push(performance.now() - posted);
    this.log.posted.delete(message);
  }

  postTurn(): void {
    this.lastPosted = randomBytes(MESSAGE_BYTES).toString("base64");
    this.log.posted.set(this.lastPosted, performance.now());
    this.connection
      .request({ ":method": "POST", ":path": `/${this.topic}?firebase=no` })
      .on("response", (headers) => (this.log.refused += Number(headers[":status"] !== 200)))
      .resume()
      .end(this.lastPosted);
  }

  leave(): void {
    this.connection.destroy();
  }
}

/** Plays `count` games at once. `address` gives the IP address of the player with an index. */
async function playGames(relay: HostedRelay, count: number, address: (index: number) => string) {
  const log: Log = { posted: new Map(), delays: [], refused: 0 };
  const secureContext = createSecureContext({ ca: relay.certificate });
  const games: Player[][] = [];
  for (let game = 0; game < count; game++) {
    const topic = randomBytes(12).toString("hex");
    const players = [2 * game, 2 * game + 1].map(
      (index) => new Player(relay.url, { secureContext, localAddress: address(index) }, topic, log),
    );
    await Promise.all(players.map((player) => player.subscribe()));
    games.push(players);
  }
  const play = async (players: Player[], index: number) => {
    await sleep((TURN_MS * index) / count);
    for (let turn = 0; turn < TURNS; turn++) {
      players[turn % 2].postTurn();
      await sleep(TURN_MS);
    }
  };
  await Promise.all(games.map(play));
  for (const player of games.flat()) player.leave();
  return `${spread(log.delays)}; ${log.refused} refused, ${log.posted.size} lost`;
}

const ownAddress = (index: number) => `127.1.${Math.floor(index / 250)}.${1 + (index % 250)}`;

/** RELAY_GAMES sets the number of simultaneous games. */
export async function relay(open: Open): Figures {
  if (process.env.NTFY === "" || spawnSync("nginx", ["-v"]).error)
    return { skipped: "it needs ntfy and nginx" };
  const games = Number(process.env.RELAY_GAMES ?? 5_000);
  const relay = await hostRelay();
  const site = await serveGamePage(gamePageFor(relay.url));
  try {
    const browser = () => open({}, { ignoreHTTPSErrors: true });
    const { delays } = await timeGame([await browser(), await browser()], site.url, 500);
    return {
      "a game in two browsers, from a press to the other board": spread(delays),
      "50 games at one address": await playGames(relay, 50, () => "127.2.0.1"),
      [`${games} games`]: await playGames(relay, games, ownAddress),
      "ntfy's peak memory": megabytes(relay.peakMemory()),
      "its cache": `${(relay.cacheBytes() / ((games + 50) * TURNS)).toFixed(0)} bytes a message`,
    };
  } finally {
    site.stop();
    await relay.stop();
  }
}
