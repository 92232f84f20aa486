// The inviter: `gomoku mock`, obeying lines as they come.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

/**
 * @typedef {object} State The fields that these tests read; see docs/reference/mock.md.
 * @property {string} screen
 * @property {Record<string, number[]>} buttons
 * @property {string[]} text
 * @property {string | null} url
 * @property {"connected" | "waiting" | null} link
 * @property {string[]} moves
 * @property {{winner: string | null, by: string} | null} result
 * @property {string | null} hand
 * @property {{stickers: number}} path
 * @property {{standing: string}} club
 * @property {number[]} clock_ms
 * @property {{games: number}} player
 * @property {number} records
 * @property {{offers: string[], step: string | null}} opening
 */

/** Only a failing run waits for long. */
export const PATIENCE_MS = 30_000;

export class Inviter {
  /** @param {string} dataDir */
  constructor(dataDir) {
    const binary = process.env.GOMOKU_BINARY;
    if (!binary) throw new Error("GOMOKU_BINARY names no program; start with tests/browser/run");
    this.process = spawn(binary, ["mock", "-", "--lang", "en", "--data-dir", dataDir], {
      env: { ...process.env, GOMOKU_NET: "loopback" },
      stdio: ["pipe", "pipe", "inherit"],
    });
    this.ended = once(this.process, "close");
    // A mock that has ended is noticed by its missing answer.
    this.process.stdin.on("error", () => {});
    this.answers = createInterface({ input: this.process.stdout })[Symbol.asyncIterator]();
    this.serve().catch(() => {});
  }

  /**
   * The mock serves the network only while it obeys a line.
   * @private
   */
  async serve() {
    for (;;) await this.obey("sleep 50");
  }

  /**
   * @param {string[]} lines
   * @returns {Promise<State>} The state after them.
   */
  async obey(...lines) {
    this.process.stdin.write([...lines, "state", ""].join("\n"));
    const answer = await this.answers.next();
    if (answer.done) throw new Error(`the mock ended at: ${lines.join("; ")}`);
    return JSON.parse(answer.value);
  }

  /** @param {(state: State) => unknown} holds */
  async until(holds) {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      const state = await this.obey();
      if (holds(state)) return state;
      if (Date.now() > deadline) throw new Error(`never true: ${holds}\n${JSON.stringify(state)}`);
    }
  }

  /** @param {string} id */
  async press(id) {
    await this.until((state) => state.buttons[id]);
    // A button that has only just appeared takes no tap.
    return this.obey("wait 500", `press ${id}`);
  }

  /** @param {NodeJS.Signals} signal */
  signal(signal) {
    this.process.kill(signal);
  }

  async kill() {
    this.signal("SIGKILL");
    await this.ended;
  }
}
