// A term's reports, after homework and a tournament on two phones. All names are samples.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { withClub } from "./club.js";

/** @import { Page } from "playwright-core" */

/** Black makes five at g5, and at g6. */
const PROBLEMS = ["e", "d"].map(
  (row) => `(;GM[4]SZ[9]AB[c${row}][d${row}][e${row}][f${row}]AW[b${row}][aa][ba][ca][da]PL[B])`,
);

/** @param {string[]} command */
const gomoku = (...command) => String(execFileSync(String(process.env.GOMOKU_BINARY), command));

/** @type {(page: Page, name: string) => Promise<void>} */
const follow = (page, name) => page.getByRole("link", { name, exact: true }).first().click();

/** @type {(page: Page, name: string) => Promise<string>} */
async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), follow(page, name)]);
  return file.path();
}

withClub("a term is reported on paper and for Excel", async (club, page) => {
  await club.enrol(page, "A", "=1+1", "Bo <b>");
  await club.cards(page);
  const scanned = [];
  for (const code of await page.locator(".pupil-card svg").all()) {
    const input = await code.screenshot();
    scanned.push(String(execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", "-"], { input })).trim());
  }
  const [first, second] = [await club.phone(scanned[0]), await club.phone(scanned[1])];

  await club.setHomework(page, "Fives", PROBLEMS.join(""));
  await first.page.getByRole("button", { name: "Fives" }).tap();
  await first.play("g5");
  await first.press("next");
  await first.says("#header", "2 of 2");
  await first.press("hint");
  await first.shows(".noted");
  await first.play("g6");
  await first.says("#heading", "Solved with help");

  await page.goto(`${club.url}tournaments/new`);
  await page.getByLabel("Title").fill("Cup");
  await page.locator("[name=group]").check();
  await page.getByRole("button", { name: "Create the tournament" }).click();
  await page.getByRole("button", { name: "Pair round 1" }).click();
  await first.play("h8");
  await second.shows("[data-point=h8][data-stone]");
  await second.press("surrender");
  await second.press("yes");
  await page.getByRole("link", { name: "Played on screens" }).waitFor();

  await follow(page, "Today");
  await page.getByText("Finished: 1 · At work: 0 · Not begun: 1").waitFor();
  await follow(page, "Reports");
  const titles = await page.locator("thead tr > *").allInnerTexts();
  const row = await page.locator("tbody tr:first-child > *").allInnerTexts();
  const columns = ["Name", "Homework problems", "Solved", "With help", "Tournaments", "Wins", "Losses"];
  const figures = columns.map((title) => row[titles.indexOf(title)]);
  assert.deepEqual(figures, ["=1+1", "2", "1", "1", "1", "1", "0"]);

  // A formula would come back as its value.
  const other = join(club.scratch, "other");
  gomoku("players", "import", await download(page, "Save for Excel"), "--data-dir", other);
  const players = gomoku("players", "--json", "--data-dir", other).trim().split("\n");
  const names = players.map((line) => JSON.parse(line).name);
  assert.deepEqual(names, ["", "=1+1", "Bo <b>"]);

  await follow(page, "Print the reports");
  await page.getByText("Won as Black against Bo <b>").waitFor();
  assert.match(await page.locator(".report").last().innerText(), /Cup\s+Place 2 of 2/);
  const pdf = await page.pdf({ preferCSSPageSize: true });
  assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length, 2);

  await follow(page, "Back");
  await follow(page, "Bo <b>");
  await follow(page, "All games");
  const game = JSON.parse(gomoku("record", await download(page, "Save as SGF"), "--to", "json"));
  assert.deepEqual([game.black, game.white], ["=1+1", "Bo <b>"]);
  assert.deepEqual(game.result, { winner: "black", by: "surrender" });

  await page.goto(`${club.url}reports?to=2015-01-01`);
  assert.equal(await page.locator("tbody tr:first-child > *").nth(titles.indexOf("Wins")).innerText(), "0");
});
