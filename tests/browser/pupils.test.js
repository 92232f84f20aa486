// The class list, cards, backups and reports. All names are samples.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";

import { press, withClub } from "./club.js";

/** @import { Page } from "playwright-core" */

/** @param {Page} page */
const roll = (page) => page.locator(".roll li bdi").allInnerTexts();

withClub("a class comes in by keyboard, and its names stay text", async (club, page) => {
  await page.getByRole("link", { name: "Add pupils" }).press("Enter");
  await page.locator("textarea:focus").waitFor();
  await page.keyboard.insertText("王 芳\n<img src=x>\n单子涵\n王芳\n=1+1\n");
  for (const key of ["Tab", "Tab", "A", "Enter"]) await page.keyboard.press(key);
  await page.getByText("New: 5. Already in the club: 0.").waitFor();
  await page.getByText("another pupil has this name").waitFor();
  await page.keyboard.press("Enter");
  await page.getByText("Pupils added: 5").first().waitFor();
  assert.deepEqual(await roll(page), ["=1+1", "<img src=x>", "单子涵", "王芳", "王芳"]);

  await press(page, "Undo", "Undone");
  await page.locator("textarea").waitFor();
  await club.enrol(page, "A", "Ann");
  await club.kill();
  page = await club.start();
  await page.getByRole("link", { name: "Pupils", exact: true }).click();
  assert.deepEqual(await roll(page), ["Ann"]);
});

withClub("a bad file names its row, and a school's file is read as it is", async (club, page) => {
  await page.goto(`${club.url}pupils/import`);
  /** @param {Buffer} buffer */
  const choose = (buffer) =>
    page.locator("[name=file]").setInputFiles({ name: "a.csv", mimeType: "", buffer });
  await page.locator("[name=group]").fill("B");
  await choose(Buffer.from(`Name,Number\nAnn,1\n${"x".repeat(41)},2\n`));
  await press(page, "Preview", "row 3");
  // 姓名,学号 and 王芳,007 in GBK.
  await choose(Buffer.from("d0d5c3fb2cd1a7bac50d0acdf5b7bc2c3030370d0a", "hex"));
  await page.getByRole("button", { name: "Preview" }).click();
  await press(page, "Add the ticked", "Pupils added: 1");
  assert.match(await page.locator(".roll .card").innerText(), /^B\s.*王芳\s+007/s);
});

withClub("the preview's ticks and choices say who of one name is added", async (club, page) => {
  await club.enrol(page, "A", "Ann");
  /** @param {string} names */
  const preview = async (names) => {
    await page.goto(`${club.url}pupils/import`);
    await page.locator("[name=pasted]").fill(names);
    await page.getByRole("button", { name: "Preview" }).click();
  };
  await preview("Ann\nAnn");
  await page.getByRole("checkbox", { name: "1" }).uncheck();
  await press(page, "Add the ticked", "Pupils added: 1");
  await preview("Ann");
  await page.getByRole("combobox", { name: "Ann" }).selectOption({ index: 1 });
  await press(page, "Add the ticked", "Pupils added: 1");
  assert.deepEqual(await roll(page), ["Ann", "Ann", "Ann"]);
});

withClub("pupils are renamed, merged, moved, removed, restored and erased", async (club, page) => {
  await club.enrol(page, "A", "Ann", "Anne", "Bo", "Cy");
  await page.getByRole("link", { name: "Ann", exact: true }).click();
  await page.getByLabel("Name").fill("Anna");
  await press(page, "Save", "Saved Anna");
  await page.locator("[name=other]").selectOption({ label: "Anne" });
  await press(page, "Merge", "Merged Anne into Anna");

  await page.getByRole("link", { name: "Back" }).click();
  await page.getByRole("checkbox", { name: "Bo" }).check();
  await page.getByLabel("Move the ticked").fill("B");
  await press(page, "Move", "moved to B");
  await page.getByRole("checkbox", { name: "Cy" }).check();
  await press(page, "Remove", "Removed Cy");
  assert.deepEqual(await roll(page), ["Anna", "Bo"]);
  await page.getByText("Removed (1)").click();
  await press(page, "Restore", "Restored Cy");
  assert.deepEqual(await roll(page), ["Anna", "Cy", "Bo"]);

  await page.getByRole("link", { name: "Anna" }).click();
  await page.getByRole("link", { name: "Erase for good" }).click();
  await page.getByText("What this cannot reach").waitFor();
  await press(page, "Erase for good", "has been erased");
  assert.doesNotMatch(await page.content(), /Ann/);
  await page.getByRole("button", { name: "中文" }).click();
  await page.getByRole("heading", { name: "学生" }).waitFor();
});

withClub("a backup brings the class back, and a lost card stays void", async (club, page) => {
  await club.enrol(page, "A", "Ann", "Bo");
  const cards = await club.cards(page);
  await page.goto(club.url);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Save a backup").click(),
  ]);
  const file = join(club.scratch, download.suggestedFilename());
  await download.saveAs(file);
  assert.equal(readFileSync(file).subarray(0, 6).toString(), "SQLite");

  await page.goto(`${club.url}pupils`);
  await page.getByRole("link", { name: "Ann" }).click();
  await press(page, "Replace the card", "Replaced");
  await press(page, "Remove", "Removed Ann");
  await page.goto(club.url);
  await page.getByLabel("Restore a backup").setInputFiles(file);
  await page.getByRole("status").getByText("Restored the backup").waitFor();

  const now = await club.cards(page);
  const statuses = [cards.Ann, now.Ann, cards.Bo].map(async (url) => (await page.request.get(url)).status());
  assert.deepEqual(await Promise.all(statuses), [404, 200, 200]);
});

withClub("the teacher's page needs its secret, its own host and its own origin", async (club, page) => {
  await club.enrol(page, "A", "Ann");
  const [teacher, card] = [new URL(club.url), new URL((await club.cards(page)).Ann)];
  /** @type {(url: string, headers?: Record<string, string>) => Promise<number | undefined>} */
  const status = (url, headers = {}) =>
    new Promise((resolve) => get(url, { headers }, (answer) => resolve(answer.resume().statusCode)));
  const statuses = await Promise.all([
    status(`${club.url}pupils`),
    status(`${teacher.origin}/pupils`),
    status(`${teacher.origin}${card.pathname}/pupils`),
    status(`${club.url}pupils`, { host: `school.example:${teacher.port}` }),
    status(`${club.url}pupils`, { origin: card.origin }),
    status(`${card.origin}${teacher.pathname}pupils`),
  ]);
  assert.deepEqual(statuses, [200, 403, 403, 403, 403, 404]);
});
