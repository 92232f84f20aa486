// One test's inviter and phones. Every test also requires that no page fails or asks another host.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";

import { Inviter, PATIENCE_MS } from "./inviter.js";
import { Phone } from "./phone.js";

/** @import { Browser, BrowserContext, BrowserContextOptions } from "playwright-core" */

export function launchChromium() {
  const executablePath = execSync("command -v chromium", { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath });
}

export class Table {
  /** @param {Browser} browser */
  constructor(browser) {
    this.browser = browser;
    this.dataDir = mkdtempSync(join(tmpdir(), "gomoku-browser-"));
    this.inviter = new Inviter(this.dataDir);
    this.url = "";
    /** @type {BrowserContext[]} */
    this.contexts = [];
    /** @type {string[]} */
    this.faults = [];
  }

  /** @param {string[]} setup The buttons to press before Invite. */
  async invite(...setup) {
    await this.inviter.obey(...["two_players", ...setup, "invite"].map((id) => `press ${id}`));
    this.url = String((await this.inviter.until((state) => state.url)).url);
  }

  /** @param {BrowserContextOptions} options */
  async newBrowser(options = {}) {
    const phone = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true, locale: "en-GB" };
    const context = await this.browser.newContext({ ...phone, ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    this.contexts.push(context);
    return context;
  }

  /** @param {BrowserContext} [context] A new phone's, unless given. */
  async scan(context) {
    const page = await (context ?? (await this.newBrowser())).newPage();
    const requireOurs = (/** @type {string} */ url) => {
      if (new URL(url).host !== new URL(this.url).host) this.faults.push(`it asked for ${url}`);
    };
    page.on("request", (request) => requireOurs(request.url()));
    page.on("websocket", (socket) => requireOurs(socket.url()));
    page.on("response", (response) => response.ok() || this.faults.push(`${response.url()} is missing`));
    page.on("pageerror", (error) => this.faults.push(String(error.stack)));
    page.on("console", (line) => /Content.Security/.test(line.text()) && this.faults.push(line.text()));
    await page.goto(this.url);
    const phone = new Phone(page);
    await phone.shows("[data-link=up]");
    return phone;
  }

  /**
   * The inviter has Black, and each move is seen on the other screen before the next is made.
   * @param {Phone} phone
   * @param {string} moves
   */
  async alternate(phone, moves) {
    for (const [ply, point] of moves.split(" ").entries()) {
      if (ply % 2 === 0) await this.inviter.obey("wait 500", `play ${point}`);
      else await phone.play(point);
      await phone.shows(`[data-point=${point}][data-stone=${ply % 2 === 0 ? "black" : "white"}]`);
    }
  }

  async close() {
    await Promise.all(this.contexts.map((context) => context.close()));
    await this.inviter.kill();
    rmSync(this.dataDir, { recursive: true });
    assert.deepEqual(this.faults, []);
  }
}
