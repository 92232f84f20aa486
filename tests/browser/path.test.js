// A pupil's steps on the path, as the teacher sees them. All names are samples.

import assert from "node:assert/strict";

import { withClub } from "./club.js";

withClub(
  "steps, stars and stickers reach the pupil's page, the table and one sheet of paper",
  async (club, page) => {
    await club.enrol(page, "A", "Ann");
    const board = club.board("board");
    await page.goto(`${club.url}devices`);
    const address = await page.locator("#address").innerText();
    await board.obey("press join", "press address", `type ${address}`, "key enter");
    await page.getByRole("button", { name: /^Admit/ }).click();
    await board.press("players");
    await board.press("player_2");
    await board.obey("settle");
    await board.press("back");

    let state = await board.press("path");
    while (state.screen !== "path" || state.path.stickers === 0) {
      const hand = state.hand ?? "hint";
      state = await board.obey(`${hand in state.buttons ? "press" : "play"} ${hand}`, "settle");
    }
    // The fullest sheet has games on it.
    await board.obey("press back", "press computer", "press start");
    for (let game = 0; game < 5; game++)
      await board.obey("play a1", "settle", "press surrender", "press yes", "press again", "settle");
    await board.until((it) => it.club.standing === "merged");

    const sum = "Steps so far: 3 of 60. Stars: 8. Stickers: 1. Next: chapter 2, Block a four.";
    await page.goto(`${club.url}reports`);
    assert.deepEqual((await page.locator("tbody td").allInnerTexts()).slice(1, 4), ["3", "8", "1"]);
    await page.getByRole("link", { name: "Ann" }).click();
    await page.getByText(sum).waitFor();
    assert.deepEqual(await page.locator(".chapters .sticker").allInnerTexts(), ["★8"]);
    assert.equal(await page.locator(".games figure").count(), 3);
    const paper = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
    assert.equal(paper.match(/\/Type \/Page\b/g)?.length, 1);

    await page.goto(page.url().replace("reports", "pupils"));
    await page.getByText(sum).waitFor();
    const first = page.getByRole("row", { name: "1. Five in a row" }).locator("td");
    assert.deepEqual(await first.allInnerTexts(), ["★★★", "★★☆", "★★★", "✓"]);
  },
);
