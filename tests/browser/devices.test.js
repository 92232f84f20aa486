// Boards join the club, and a stick stands in for the network. All names are samples.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";

import { withClub } from "./club.js";

/** @import { Club } from "./club.js" */
/** @import { Inviter } from "./inviter.js" */
/** @import { Page } from "playwright-core" */

/**
 * @param {Inviter} board
 * @param {string} words
 */
const says = (board, words) => board.until((state) => state.text.some((text) => text.includes(words)));

/**
 * Returns the board, and the six digits that it shows.
 * @param {Club} club
 * @param {Page} page At Devices.
 * @param {string} name
 * @returns {Promise<[Inviter, string]>}
 */
async function asking(club, page, name) {
  const [board, address] = [club.board(name), await page.locator("#address").innerText()];
  await board.obey("press join", "press address", `type ${address}`, "press done");
  const { text } = await says(board, "should show this number");
  return [board, String(text.find((it) => /^\d{3} \d{3}$/.test(it)))];
}

withClub("boards are admitted by their digits, named, watched and revoked", async (club, page) => {
  await club.enrol(page, "A", "<b>Ann</b>", "Bo");
  await page.goto(`${club.url}devices`);
  await page.getByText("No device has joined yet.").waitFor();
  const [[first, digits], [second], [stranger, strangers]] = [
    await asking(club, page, "first"),
    await asking(club, page, "second"),
    await asking(club, page, "stranger"),
  ];
  await page.getByRole("button", { name: `Decline ${strangers}` }).press("Enter");
  await says(stranger, "did not let this board in");
  await page.getByText("Asking to join: 2").waitFor();
  await page.getByText(digits).waitFor();
  await page.getByRole("button", { name: "Admit all 2" }).click();
  await page.getByText("Online: 2 of 2").waitFor();

  // What is being typed stays while the page keeps up.
  await page.getByLabel("Name of Device 1").fill("By the <b>window");
  await first.press("players");
  await first.press("player_2");
  await page.locator(".device", { hasText: "<b>Ann</b>" }).waitFor();
  await page.keyboard.press("Enter");
  await page.getByRole("status").getByText("Device 1 is now By the <b>window").waitFor();
  await first.press("club");
  await says(first, "By the <b>window");

  await second.kill();
  await page.getByText("Last seen").waitFor();
  page.once("dialog", (question) => question.accept());
  await page.getByRole("button", { name: "Revoke By the" }).click();
  await page.getByText("Online: 0 of 1").waitFor();
  await says(first, "has revoked this board");
});

withClub("a stick is written, and a player on it becomes a pupil", async (club, page) => {
  const stick = join(club.scratch, "stick");
  await page.goto(`${club.url}devices`);
  const merge = async () => {
    await page.getByLabel("The stick's folder").fill(stick);
    await page.getByRole("button", { name: "Merge with the stick" }).click();
  };
  await merge();
  await page.getByRole("alert").getByText("is not a folder").waitFor();

  mkdirSync(stick);
  const board = club.board("board");
  await board.obey(...["players", "add", "next", "preset_1", "done"].map((id) => `press ${id}`), "settle");
  await board.kill();
  const sync = ["sync", stick, "--data-dir", join(club.scratch, "board")];
  execFileSync(String(process.env.GOMOKU_BINARY), sync);
  await merge();
  assert.ok(await page.getByLabel("Dad").isChecked());
  await page.getByText("Nothing was written to the stick.").waitFor();
  await page.getByLabel("Make it the club's").check();
  await page.getByRole("button", { name: "Go on" }).click();
  await page
    .getByRole("status")
    .getByText(/The stick is up to date.*Taken in: 1/)
    .waitFor();
  await page.getByRole("link", { name: "Pupils", exact: true }).click();
  await page.getByText("Dad").waitFor();
});
