// One test's club: `gomoku club`, its teacher's tab, and any boards and phones.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";

import { Inviter, PATIENCE_MS } from "./inviter.js";
import { Phone } from "./phone.js";
import { launchChromium } from "./table.js";

/** @import { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core" */

const browser = await launchChromium();
after(() => browser.close());

/**
 * A test with a new club. It also requires that no page fails, or asks another host.
 * @param {string} name
 * @param {(club: Club, page: Page) => Promise<void>} body Is given the teacher's tab, in English.
 */
export function withClub(name, body) {
  test(name, async () => {
    const club = new Club(browser);
    try {
      await body(club, await club.start());
    } finally {
      await club.close();
    }
  });
}

/**
 * @param {Page} page
 * @param {string} button
 * @param {string} notice What the page must then say.
 */
export async function press(page, button, notice) {
  await page.getByRole("main").getByRole("button", { name: button, exact: true }).click();
  await page.locator(".notice", { hasText: notice }).waitFor();
}

/** @type {(page: Page, name: string) => Promise<void>} */
export const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();

export class Club {
  /** @param {Browser} browser */
  constructor(browser) {
    this.browser = browser;
    /** It holds every data folder of the test. */
    this.scratch = mkdtempSync(join(tmpdir(), "gomoku-club-"));
    this.dataDir = join(this.scratch, "club");
    this.url = "";
    /** @type {import("node:child_process").ChildProcess | null} */
    this.process = null;
    /** @type {BrowserContext[]} */
    this.contexts = [];
    /** @type {Inviter[]} */
    this.boards = [];
    /** @type {string[]} */
    this.faults = [];
  }

  /** Also after `kill`. Returns a new tab of the teacher's. */
  async start() {
    const options = ["club", "--no-open", "--lang", "en", "--data-dir", this.dataDir];
    const child = spawn(String(process.env.GOMOKU_BINARY), options, {
      env: { ...process.env, GOMOKU_NET: "loopback" },
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.process = child;
    const first = await createInterface({ input: child.stdout })[Symbol.asyncIterator]().next();
    assert.ok(!first.done, "the club did not start");
    this.url = first.value;
    return this.open(this.url, { viewport: { width: 1280, height: 800 } });
  }

  async kill() {
    const child = this.process;
    this.process = null;
    if (child && child.kill("SIGKILL")) await once(child, "close");
  }

  /**
   * @param {string} url
   * @param {BrowserContextOptions} options
   */
  async open(url, options) {
    const context = await this.browser.newContext({ locale: "en-GB", ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    this.contexts.push(context);
    const page = await context.newPage();
    page.on("request", (it) => new URL(it.url()).hostname === "127.0.0.1" || this.faults.push(it.url()));
    page.on("pageerror", (error) => this.faults.push(String(error.stack)));
    page.on("console", (line) => /Content.Security/.test(line.text()) && this.faults.push(line.text()));
    await page.goto(url);
    return page;
  }

  /** @param {string} url A card's. */
  async phone(url) {
    const options = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
    const phone = new Phone(await this.open(url, options));
    await phone.shows("[data-link=up]");
    return phone;
  }

  /** @param {string} folder A name for its data folder, by which it can be started again. */
  board(folder) {
    const board = new Inviter(join(this.scratch, folder));
    this.boards.push(board);
    return board;
  }

  /**
   * A new board, which is admitted and then shows its menu to the first pupil.
   * @param {Page} page
   */
  async firstPupilsBoard(page) {
    const board = this.board("board");
    await page.goto(`${this.url}devices`);
    const address = await page.locator("#address").innerText();
    await board.obey("press join", "press address", `type ${address}`, "key enter");
    await page.getByRole("button", { name: /^Admit/ }).click();
    await page.getByRole("status").waitFor();
    for (const id of ["players", "player_2"]) await board.press(id);
    await board.obey("settle");
    await board.press("back");
    return board;
  }

  /**
   * Brings a class in, as a teacher pastes it.
   * @param {Page} page
   * @param {string} group
   * @param {string[]} names Sample names.
   */
  async enrol(page, group, ...names) {
    await page.goto(`${this.url}pupils/import`);
    await page.locator("[name=pasted]").fill(names.join("\n"));
    await page.locator("[name=group]").fill(group);
    await page.getByRole("button", { name: "Preview" }).click();
    await page.getByRole("button", { name: /^Add/ }).click();
    await page.getByRole("status").waitFor();
  }

  /**
   * For everybody. Returns the address of its grid.
   * @param {Page} page
   * @param {string} title
   * @param {string} problems A file's text.
   */
  async setHomework(page, title, problems) {
    await page.goto(`${this.url}homework`);
    await page.getByLabel("Title").fill(title);
    await page.getByRole("button", { name: "New homework" }).click();
    const file = { name: "a.sgf", mimeType: "", buffer: Buffer.from(problems) };
    await page.locator("[name=file]").setInputFiles(file);
    await page.getByRole("button", { name: "Add its problems" }).click();
    await page.locator(".notice", { hasText: "Problems added" }).waitFor();
    await page.getByRole("link", { name: "Choose who gets it" }).click();
    await page.getByText("Every problem is proved").waitFor();
    for (const group of await page.locator("[name=group]").all()) await group.check();
    await page.getByRole("button", { name: "Set the homework" }).click();
    await page.locator(".notice", { hasText: "Set “" }).waitFor();
    return page.url();
  }

  /**
   * The addresses on the printed cards, by name.
   * @param {Page} page
   * @returns {Promise<Record<string, string>>}
   */
  async cards(page) {
    await page.goto(`${this.url}pupils/cards`);
    const read = (/** @type {HTMLElement[]} */ cards) =>
      cards.map((card) => ["h2", ".address"].map((part) => card.querySelector(part)?.textContent));
    return Object.fromEntries(await page.locator(".pupil-card").evaluateAll(read));
  }

  async close() {
    await Promise.all(this.contexts.map((context) => context.close()));
    await Promise.all([this.kill(), ...this.boards.map((board) => board.kill())]);
    rmSync(this.scratch, { recursive: true });
    assert.deepEqual(this.faults, []);
  }
}
