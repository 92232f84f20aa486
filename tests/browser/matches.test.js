// Tournaments, on wooden boards and on screens. All names are samples.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { follow, press, withClub } from "./club.js";

/** @import { Page } from "playwright-core" */

/**
 * Fills the form for all pupils, and leaves it to be sent.
 * @param {Page} page
 * @param {string} title
 */
async function begin(page, title) {
  await follow(page, "Tournaments");
  await follow(page, "New tournament");
  await page.getByLabel("Title").fill(title);
  await page.locator("[name=group]").check();
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {string} notice
 */
async function report(page, name, notice) {
  await page.getByLabel("Who won?").fill(name);
  await page.keyboard.press("Enter");
  await page.locator(".notice", { hasText: notice }).waitFor();
}

/** @param {Page} page */
const tables = (page) =>
  page
    .locator(".pairings tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.querySelectorAll("bdi")].map((it) => it.textContent)));

/**
 * @param {Page} page
 * @param {string} link
 * @param {string[]} command It is given the file.
 */
async function readWith(page, link, ...command) {
  const [download] = await Promise.all([page.waitForEvent("download"), follow(page, link)]);
  const output = execFileSync(String(process.env.GOMOKU_BINARY), [...command, await download.path()]);
  return JSON.parse(String(output));
}

withClub("a tournament on wooden boards is entered by name, and its file agrees", async (club, page) => {
  await club.enrol(page, "A", "Ann", "Bo", "Cy", "Di <b>", "Ed", "Flo");
  await begin(page, "Cup");
  await page.getByLabel("Flo").uncheck();
  await page.getByLabel("Opening rule").selectOption("RIF");
  await press(page, "Create the tournament", "RIF is for Renju");
  await page.getByLabel("Opening rule").selectOption("Swap2");
  await press(page, "Create the tournament", "Cup was created");
  await page.getByLabel("On wooden boards only").check();
  await press(page, "Pair round 1", "Round 1 was paired");

  await follow(page, "Players");
  await page.getByLabel("Add a player").selectOption("Flo");
  await page.locator("#enter").click();
  await page.getByText("Flo was entered").first().waitFor();
  await follow(page, "Round 1");
  await page.getByText("Change this round").click();
  await page.locator("[name=one]").selectOption("Ed");
  await page.locator("[name=other]").selectOption("Flo");
  await press(page, "Add a game for them", "Ed plays Flo");
  assert.deepEqual((await tables(page)).flat(), ["Ann", "Cy", "Di <b>", "Bo", "Ed", "Flo"]);

  await report(page, "An", "No player is called “An”");
  await report(page, " ａNN ", "Table 1: Ann beats Cy");
  await page.locator("#reporter:focus").waitFor();
  await report(page, "Cy", "Table 1 already has another result");
  await press(page, "Bo beats Di <b>", "Table 2");
  await press(page, "Undo", "Undone");
  await press(page, "Di <b> and Bo draw", "Table 2: Di <b> and Bo draw");
  await follow(page, "No result");
  await press(page, "Flo forfeits to Ed", "Table 3");

  await page.getByRole("link", { name: "Pupils", exact: true }).click();
  await follow(page, "Ed");
  await press(page, "Remove", "Removed Ed");
  await follow(page, "Tournaments");
  await follow(page, "Cup");
  await follow(page, "Standings");
  const file = await readWith(page, "Save the tournament's file", "tournament", "--json");
  const shown = (await page.locator(".standings tbody tr").allInnerTexts()).map((row) => row.split("\t", 6));
  const fields = ["rank", "name", "points", "buchholz", "median_buchholz", "wins"];
  /** @type {Record<string, Record<string, unknown>[]>} */
  const { standings, next } = file;
  const read = standings.map((row) => fields.map((field) => String(row[field])));
  assert.deepEqual(shown, read);
  await follow(page, "Round 1");
  await press(page, "Pair round 2", "Round 2 was paired");
  const second = next.filter((game) => game.second).map((game) => [game.first, game.second]);
  assert.deepEqual(await tables(page), second);

  await follow(page, "Round 1");
  await press(page, "Cy beats Ann", "Table 1");
  await follow(page, "Round 2");
  assert.deepEqual(await tables(page), second);
  const address = page.url();
  await follow(page, "Print");
  await follow(page, "By name");
  assert.match(await page.locator("tbody").innerText(), /^Ann\t\d.*\nBo\t/);

  await page.clock.install();
  await page.goto(`${address}/projector`);
  await page.clock.runFor(8100);
  const top = await page.getByText("Standings during round 2").boundingBox();
  assert.ok(top && top.y < 100, "the second slide is showing");
});

withClub("a board plays a phone, beside a wooden board, through a restart", async (club, page) => {
  await club.enrol(page, "A", "Ann", "Bo", "Cy", "Di");
  const phone = await club.phone((await club.cards(page)).Cy);
  const board = await club.firstPupilsBoard(page);
  await board.press("path");

  await begin(page, "Cup");
  await page.getByLabel("Minutes each").fill("１２０");
  await press(page, "Create the tournament", "Cup was created");
  await press(page, "Pair round 1", "Round 1 was paired");
  await report(page, "Bo", "Table 2: Bo beats Di");
  await board.until((state) => state.link === "connected");
  await board.obey("wait 500", "play a1");
  await phone.play("a2");
  await page.getByRole("link", { name: "Playing: move 2" }).waitFor();

  await board.press("menu");
  assert.match((await board.press("study")).text.join(), /Your tournament game is under way/);
  for (const id of ["back", "path"]) await board.press(id);

  await club.kill();
  await phone.says("#heading", "No link");
  page = await club.start();
  await follow(page, "Tournaments");
  await follow(page, "Cup");
  await press(page, "Di beats Bo", "Table 2");
  for (const [index, column] of [..."bcde"].entries()) {
    await board.until((state) => state.link === "connected" && state.moves.length === 2 * index + 2);
    await board.obey("wait 500", `play ${column}1`);
    if (column !== "e") await phone.play(`${column}2`);
  }
  await phone.says("#heading", "Ann wins!");
  await page.getByRole("link", { name: "Played on screens" }).waitFor();
  await press(page, "Undo", "Undone: Table 2");
  await page.getByRole("button", { name: "Pair round 2" }).waitFor();
  await phone.press("done");
  await phone.says("#lists", "You lost");
  assert.equal((await board.press("done")).screen, "path");
  await board.press("back");
  await board.until((state) => state.player.games === 1);
  assert.equal((await board.press("records")).records, 1);

  await follow(page, "Played on screens");
  assert.equal(await page.locator(".diagram circle").count(), 9);
  await follow(page, "Standings");
  const game = await readWith(page, "Save the games (SGF)", "record", "--to", "json");
  assert.deepEqual([game.black, game.white, game.result.winner], ["Ann", "Cy", "black"]);
});
