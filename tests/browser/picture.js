// The pictures of docs/teacher.md, for scripts/make-screens. All names are samples.

import { join } from "node:path";

import { follow, press, withClub } from "./club.js";

/** @import { Page } from "playwright-core" */

/** How each pupil does each problem: right, with a hint, wrong, or right after a miss. */
const WORK = { 陈晨: "rrrhrr", 李明: "rmrw", 刘洋: "rrhmrw", 王芳: "rrrrrm", 张玥: "hr", 赵磊: "" };
/** White has a four too, so any other move loses. */
const ROWS = [..."bcdefg"];
const PROBLEMS = ROWS.map(
  (row) => `(;GM[4]SZ[9]AB[c${row}][d${row}][e${row}][f${row}]AW[b${row}][ai][bi][ci][di]PL[B])`,
);

/**
 * Saves the page in English and then in Chinese.
 * @param {Page} page
 * @param {string} name
 */
async function shoot(page, name) {
  const folder = String(process.env.PICTURES);
  await page.setViewportSize({ width: 1200, height: 640 });
  await page.screenshot({ path: join(folder, `${name}-en.png`) });
  await page.getByRole("button", { name: "中文" }).click();
  await page.getByRole("button", { name: "English" }).waitFor();
  await page.screenshot({ path: join(folder, `${name}-zh.png`) });
}

withClub("a sheet of homework is under way", async (club, page) => {
  await club.enrol(page, "三(2)", ...Object.keys(WORK));
  const cards = await club.cards(page);
  const sheet = await club.setHomework(page, "Sample", PROBLEMS.join(""));
  for (const [name, work] of Object.entries(WORK)) {
    const phone = await club.phone(cards[name]);
    await phone.page.getByRole("button", { name: "Sample" }).tap();
    for (const [index, how] of [...work].entries()) {
      if (index > 0) await phone.press("next");
      await phone.says("#header", `${index + 1} of`);
      if (how === "h") await phone.press("hint").then(() => phone.shows(".noted"));
      if (how === "w" || how === "m") {
        await phone.play("i1");
        await phone.says("#heading", "Not quite");
        await phone.press("retry");
      }
      if (how !== "w")
        await phone.play(`g${8 - index}`).then(() => phone.says("#heading", /Solved|All done/));
    }
  }
  await page.goto(sheet);
  await shoot(page, "homework");
});

withClub("a round is under way", async (club, page) => {
  await club.enrol(page, "三(2)", ...Object.keys(WORK));
  await follow(page, "Tournaments");
  await follow(page, "New tournament");
  await page.getByLabel("Title").fill("Sample");
  await page.locator("[name=group]").check();
  await press(page, "Create the tournament", "was created");
  await page.getByLabel("On wooden boards only").check();
  await press(page, "Pair round 1", "Round 1 was paired");
  await page.getByLabel("Who won?").fill("王芳");
  await page.keyboard.press("Enter");
  await page.locator(".notice", { hasText: "王芳" }).waitFor();
  await page.reload();
  await shoot(page, "round");
});
