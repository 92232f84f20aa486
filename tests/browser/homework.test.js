// Homework: setting it, doing it on a phone and on a board, and seeing who did what. All names are samples.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { follow, press, withClub } from "./club.js";

/** @import { Page } from "playwright-core" */

/** Black makes five at g5 in the first, and at g6 in the second, where the file's answer passes that by. */
const FILE =
  "(;GM[4]SZ[9]AB[ce][de][ee][fe]AW[be][aa][ba][ca][da]PL[B];B[ge])(;GM[4]SZ[9]AB[cd][dd][ed][fd]AW[bd][aa][ba][ca][da]PL[B];B[ii])";

/** @type {(page: Page, text: string) => Promise<void>} */
const choose = (page, text) =>
  page.locator("[name=file]").setInputFiles({ name: "a.txt", mimeType: "", buffer: Buffer.from(text) });

/** @type {(page: Page, title: string) => Promise<void>} */
async function begin(page, title) {
  await follow(page, "Homework");
  await page.getByLabel("Title").fill(title);
  await press(page, "New homework", "Began");
}

withClub(
  "a draft gathers problems in three ways, and only what the teacher accepts goes out",
  async (club, page) => {
    await club.enrol(page, "A", "Ann", "Ann");
    await begin(page, "<b>Week 5");
    await page.getByLabel("Theme").selectOption("Open four");
    await page.getByLabel("How many").fill("2");
    await press(page, "Add puzzles", "Problems added: 2");
    await choose(page, "h8 i9 j8 c3\ng7 a1 b2 d9\n");
    await press(page, "Add its problems", "Is each line a problem");
    await choose(page, `${FILE}\n(;GM[4]SZ[9]AB[ee];W[ee])`);
    await press(page, "Add its problems", "game 3, line 2: move 1 is on a stone");
    await page.getByText("Only some of its games").click();
    await page.getByLabel("To game").fill("2");
    await press(page, "Add its problems", "Problems added: 2");
    await page.getByText("The file's answer looks flawed at I1").waitFor();

    await follow(page, "Set up a position");
    await press(page, "Add this position", "Place some stones first");
    for (const point of ["a1", "c1", "a2", "e1", "a3", "g1", "i9"])
      await page.locator(`[data-point=${point}]`).dblclick();
    for (const key of ["Delete", "ArrowDown", "ArrowUp"]) await page.keyboard.press(key);
    await page.locator("[data-point=b4]").focus();
    for (const key of ["ArrowLeft", "Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    assert.equal(
      await page.locator("[data-point=a4][data-stone=black]").getAttribute("aria-label"),
      "a4, Black",
    );
    await press(page, "Add this position", "Problems added: 1");
    await press(page, "Move problem 5 earlier", "is now problem 4");
    await press(page, "Remove problem 1", "Removed problem 1");

    await club.kill();
    page = await club.start();
    await follow(page, "Homework");
    await follow(page, "<b>Week 5");
    await page
      .locator(".problem", { hasText: "3. Black to play: Win in 1 move" })
      .getByText("Proved: A5")
      .waitFor();
    await follow(page, "Choose who gets it");
    await page.getByText("flawed at I1").waitFor();
    assert.equal(await page.getByLabel("Ann", { exact: true }).count(), 2, "their group tells nothing");
    await press(page, "Set the homework", "Tick a group");
    await page.getByLabel("A", { exact: true }).check();
    await press(page, "Set the homework", "Some problems are flawed");
    await page.getByLabel("I have read this").check();
    await press(page, "Set the homework", "Set “<b>Week 5”");

    const pages = async () =>
      (await page.pdf({ preferCSSPageSize: true })).toString("latin1").match(/\/Type \/Page\b/g)?.length;
    await follow(page, "Print");
    await page.locator(".worksheet").waitFor();
    assert.doesNotMatch(await page.locator("main").innerText(), /Proved|A5/);
    assert.equal(await pages(), 1);
    await follow(page, "Answer sheet");
    await page.getByText("Proved: A5").waitFor();
    assert.equal(await pages(), 1);
  },
);

withClub("homework is done on a phone and on a board, and the grid keeps up", async (club, page) => {
  await club.enrol(page, "A", "Ann", "Abe");
  const cards = await club.cards(page);
  const ann = await club.phone(cards.Ann);
  await ann.says("#sentence", "No homework");
  await follow(page, "Back");
  await begin(page, "Fives");
  await choose(page, FILE.replace(";B[ii]", ""));
  await press(page, "Add its problems", "Problems added: 2");
  await follow(page, "Choose who gets it");
  await page.getByText("Every problem is proved").waitFor();
  await page.getByLabel("A", { exact: true }).check();
  await press(page, "Set the homework", "Set “Fives”");
  /** @type {(number: number, meaning: string) => import("playwright-core").Locator} */
  const cell = (number, meaning) =>
    page.locator(`tr:has-text("Ann") td:nth-of-type(${number}) [aria-label="${meaning}"]`);

  await ann.page.getByRole("button", { name: "Fives" }).tap();
  await ann.play("h1");
  await ann.says("#heading", "Not quite");
  await cell(1, "Failed; wrong tries: 1").waitFor();
  await page.getByText("1 began wrongly with H1").waitFor();
  await ann.page.reload();
  await ann.shows("[data-point=h1][data-number='1']");
  await ann.assertFits(360, 640);
  await ann.press("retry");
  await ann.play("g5");
  await ann.says("#heading", "Solved!");
  await ann.press("next");
  await ann.says("#header", "2 of 2");
  await ann.press("hint");
  await ann.shows(".noted");

  await club.kill();
  await ann.says("#heading", "No link");
  page = await club.start();
  await ann.play("g6");
  await ann.says("#heading", "Solved with help");
  await page.getByRole("link", { name: "Fives" }).click();
  await page.getByText("Finished: 1 · At work: 0 · Not begun: 1").waitFor();
  await cell(2, "Solved with help").waitFor();
  const [saved] = await Promise.all([page.waitForEvent("download"), follow(page, "Save for Excel")]);
  assert.ok(readFileSync(await saved.path()).includes("xl/worksheets/sheet1.xml"));
  await cell(1, "Solved; wrong tries: 1").click();
  await page.locator(".try").first().waitFor();
  assert.deepEqual(await page.locator(".try figcaption").allTextContents(), [
    "Try 1: WrongH1",
    "Try 2: SolvedG5",
  ]);
  await follow(page, "Back");
  await follow(page, "Projector");
  await page.locator("[autofocus]:focus").waitFor();
  assert.equal(await page.locator("#answer").innerText(), "");
  await page.keyboard.press("Enter");
  await page.locator("#answer", { hasText: "G5" }).waitFor();

  const abe = await club.firstPupilsBoard(page);
  await follow(page, "Homework");
  await page.getByRole("link", { name: "Fives" }).click();
  await abe.press("homework");
  await abe.obey("wait 500", "play g5");
  await page.locator(`tr:has-text("Abe") [aria-label="Solved"]`).waitFor();
  const [grid, lastRow] = [page.locator("table.results"), page.locator("table.results tfoot")];
  const [whole, part] = [await grid.boundingBox(), await lastRow.boundingBox()];
  assert.ok(whole && part && Math.abs(whole.width - part.width) < 2, "its rows lie one under another");

  await page.goto(`${club.url}pupils`);
  await follow(page, "Ann");
  page.on("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: "Replace the card" }).click();
  await ann.says("#sentence", "Your teacher has replaced it");
  assert.doesNotMatch(await ann.text("#game"), /Fives/);
});
