import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Inviter } from "./inviter.js";
import { launchChromium, Table } from "./table.js";

const browser = await launchChromium();
after(() => browser.close());

/**
 * @param {string} name
 * @param {string[]} setup The buttons that the inviter presses before Invite.
 * @param {(table: Table) => Promise<void>} body
 */
function scenario(name, setup, body) {
  test(name, async () => {
    const table = new Table(browser);
    try {
      await table.invite(...setup);
      await body(table);
    } finally {
      await table.close();
    }
  });
}

scenario("a whole game is played by touch, through a reload", ["size_9"], async (table) => {
  const phone = await table.scan();
  await table.alternate(phone, "a1 c5 a2 d5 a3");

  await phone.point("a1").tap();
  await phone.says("#remark", "A1 is taken");
  await phone.point("i9").tap();
  await phone.says("#remark", "Tap I9 again");
  await phone.point("e5").tap();
  assert.deepEqual(await phone.points(".aimed"), ["e5"]);
  assert.equal((await table.inviter.obey("sleep 100")).moves.length, 5);
  await phone.page.getByRole("button", { name: "Play E5" }).tap();
  await phone.shows("[data-point=e5][data-stone=white]");

  await phone.page.reload();
  await phone.shows("[data-role=player]");
  assert.deepEqual(await phone.points("[data-stone=black]"), ["a1", "a2", "a3"]);
  await table.alternate(phone, "i1 f5 i9 g5");
  assert.deepEqual(await phone.points(".winning"), ["c5", "d5", "e5", "f5", "g5"]);
  assert.deepEqual((await table.inviter.obey()).result, { winner: "white", by: "five" });
  assert.equal(await phone.text("#guest .figure"), "1");

  const [a1, i9] = await Promise.all(["a1", "i9"].map((name) => phone.point(name).boundingBox()));
  assert.ok(a1 && i9 && a1.x < i9.x && a1.y > i9.y, "a1 is at the bottom left");
  const bytes = await phone.page.evaluate(() => {
    const loads = /** @type {PerformanceResourceTiming[]} */ (performance.getEntries());
    return loads.reduce((sum, load) => sum + (load.decodedBodySize ?? 0), 0);
  });
  assert.ok(bytes > 10_000 && bytes < 100_000, `the page has ${bytes} bytes`);
});

scenario("a keyboard, a mouse and a screen reader play too", ["size_9"], async (table) => {
  const phone = await table.scan(await table.newBrowser({ isMobile: false, hasTouch: false }));
  const { page } = phone;
  const keys = async (/** @type {string[]} */ ...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await table.alternate(phone, "e5");
  await phone.says("#announce-move[role=status]", "Black E5");
  await phone.says("#announce-status[role=status]", "White to move");
  assert.equal(
    await page
      .getByRole("grid")
      .getByRole("button", { name: /^[a-i]\d, empty$/ })
      .count(),
    80,
  );

  // Past the language and one's name.
  await keys("Tab", "Tab", "Tab");
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "e5, Black, last move");
  await keys("ArrowUp", "ArrowLeft", "Enter", "Escape");
  assert.deepEqual(await phone.points(".aimed"), []);
  await page.keyboard.down("Enter");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await phone.says("#announce-status", "Press Enter again to play D6");
  await keys("Space");
  await phone.says("#announce-move", "White D6");
  assert.deepEqual(await phone.points(":focus"), ["d6"]);
  await keys("Tab");
  await phone.shows("[data-button]:focus");

  await table.alternate(phone, "e4");
  await phone.point("e3").click();
  await phone.says("#remark", "Click E3 again");
  await phone.point("e3").click();
  await phone.shows("[data-point=e3][data-stone=white]");

  const changes = await page.evaluate(async () => {
    let count = 0;
    const everything = { subtree: true, attributes: true, childList: true, characterData: true };
    new MutationObserver(() => count++).observe(document.body, everything);
    await new Promise((done) => setTimeout(done, 1200));
    return count;
  });
  assert.equal(changes, 0, "a view that is repeated changes nothing");
});

scenario("later visitors watch, and a second tab may take the seat", ["size_9"], async (table) => {
  const phone = await table.scan();
  const watcher = await table.scan();
  await table.alternate(phone, "e5");
  await watcher.shows("[data-point=e5][data-stone=black]");
  await watcher.says("#watching", "Watching");
  await watcher.point("a1").tap();
  await watcher.point("a1").tap();
  assert.deepEqual(await watcher.points(":is(.aimed, .pending)"), []);
  assert.equal(await watcher.page.locator("[data-button]").count(), 0);

  const tab = await table.scan(phone.page.context());
  await tab.press("play_here");
  await phone.shows("[data-role=watcher] [data-button=play_here]");
  await tab.play("d4");
  await watcher.shows("[data-point=d4][data-stone=white]");
  assert.deepEqual((await table.inviter.obey()).moves, ["e5", "d4"]);
});

scenario("an undo, a draw and a new game are offered both ways", ["size_9"], async (table) => {
  const { inviter } = table;
  const phone = await table.scan();
  await table.alternate(phone, "e5 d4");
  await phone.press("undo");
  await inviter.press("yes");
  await phone.shows("[data-point=d4]:not([data-stone])");
  await inviter.press("undo");
  await phone.press("yes");
  await inviter.until((state) => state.moves.length === 0);

  await table.alternate(phone, "e5 d4");
  await inviter.press("draw");
  await phone.press("no");
  await phone.shows("[data-button=draw]");
  await table.alternate(phone, "e6");
  await phone.press("draw");
  assert.deepEqual((await inviter.press("yes")).result, { winner: null, by: "agreement" });
  await phone.press("again");
  await inviter.press("yes");

  await phone.says("#header", "Game 2");
  await phone.play("a1");
  await phone.shows("[data-point=a1][data-stone=black]");
  await phone.press("surrender");
  await phone.press("no");
  assert.equal((await inviter.obey("sleep 100")).result, null);
  await phone.press("surrender");
  await phone.press("yes");
  const { result } = await inviter.until((state) => state.result);
  assert.deepEqual(result, { winner: "white", by: "surrender" });
  await inviter.press("again");
  await phone.press("yes");
  await phone.says("#header", "Game 3");
});

scenario(
  "an opening rule shows where a stone may go",
  ["size_15", "rule_renju", "more", "opening_taraguchi", "back"],
  async (table) => {
    const phone = await table.scan();
    await table.alternate(phone, "h8");
    await phone.press("white");
    await phone.shows("#square[d]");
    assert.deepEqual(await phone.points(".open"), ["g7", "g8", "g9", "h7", "h9", "i7", "i8", "i9"]);
    await phone.point("a1").tap();
    await phone.says("#remark.warning", /3×3/);
    await phone.point("a1").tap();
    assert.deepEqual(await phone.points(":is(.aimed, .pending)"), []);
  },
);

scenario("a hint is given once both agree", ["size_9"], async (table) => {
  const phone = await table.scan();
  await table.alternate(phone, "a1 e5 a2 g7 a3 i3 a4");
  await phone.press("allow_hints");
  await table.inviter.until((state) => state.buttons.yes);
  assert.deepEqual(await phone.points(".hint"), []);
  await table.inviter.press("yes");
  await phone.press("hint");
  await phone.says("#sentence", "A5 blocks the four");
  assert.deepEqual(await phone.points(".hint"), ["a5"]);
});

// Its figures stay at their widest, however long the test takes.
const HALF_AN_HOUR = ["clock", "clock", "clock", "clock"];
const SOOSYRV = ["size_15", "rule_renju", ...HALF_AN_HOUR, "more", "opening_soosyrv", "back"];

scenario("an opening with offers is played, and fits any screen", SOOSYRV, async (table) => {
  const { inviter } = table;
  const phone = await table.scan();
  const assertFitsEverywhere = async () => {
    for (const heading of [/\p{sc=Han}/u, /^[ -~]+$/]) {
      await phone.page.locator("#language").tap();
      await phone.says("#heading", heading);
      await phone.assertFits(568, 320);
      await phone.assertFits(1920, 1080);
      await phone.assertFits(320, 568);
    }
  };
  await inviter.obey("wait 500", "play h8 h9 j10");
  await phone.shows("[data-button=white]");
  await assertFitsEverywhere();
  await phone.press("white");
  await phone.play("g7");
  await phone.shows("[data-button=offers_8]");
  await assertFitsEverywhere();
  await phone.press("offers_2");
  await inviter.press("white");

  await phone.play("g9");
  await phone.shows("[data-point=g9].offer");
  await phone.point("g9").tap();
  await phone.says("#remark", "Tap G9 again to withdraw it");
  await phone.point("g9").tap();
  await phone.play("i9", "k11");
  const { opening } = await inviter.until((state) => state.opening.step === "keep");
  assert.deepEqual(opening.offers, ["i9", "k11"]);
  await inviter.obey("wait 500", "play k11", "play a1");
  await phone.shows("[data-point=a1][data-stone=white]");
  assert.deepEqual(await phone.points("[data-stone=black]"), ["h8", "j10", "k11"]);
  assert.deepEqual(await phone.points(".offer"), []);
  await assertFitsEverywhere();
});

scenario("the clock stops while the inviter is gone, and the game resumes", ["clock"], async (table) => {
  const phone = await table.scan();
  await table.alternate(phone, "e5 d4 e6");
  await phone.says("#guest [role=timer]", /^0:5\d$/);

  await table.inviter.kill();
  await phone.says("#heading", "No link");
  const stopped = await phone.text("#guest [role=timer]");
  await phone.point("d5").tap();
  await sleep(1200);
  assert.equal(await phone.text("#guest [role=timer]"), stopped);
  assert.deepEqual(await phone.points(".aimed"), []);
  assert.ok(await phone.page.locator("[data-button=draw]").isDisabled());
  await phone.assertFits(568, 320);

  table.inviter = new Inviter(table.dataDir);
  await phone.play("d5");
  await phone.shows("[data-point=d5][data-stone=white]");
  assert.deepEqual(await phone.points("[data-stone]"), ["d4", "d5", "e5", "e6"]);
});

scenario("a move made into a silent link is played once it is back", ["size_9"], async (table) => {
  const phone = await table.scan();
  await table.alternate(phone, "e5");
  table.inviter.signal("SIGSTOP");
  await phone.play("d4");
  await phone.point("a1").tap();
  assert.deepEqual(await phone.points(":is(.pending, .aimed, [data-stone=white])"), ["d4"]);
  await phone.says("#heading", "No link");
  table.inviter.signal("SIGCONT");
  await phone.shows("[data-point=d4][data-stone=white]:not(.pending)");
  assert.deepEqual((await table.inviter.obey()).moves, ["e5", "d4"]);
});

scenario("a name stays text, and is remembered with the language", ["size_9"], async (table) => {
  const phone = await table.scan(await table.newBrowser({ locale: "zh-CN" }));
  const { page } = phone;
  await phone.says("#heading", "黑方落子");
  await page.getByRole("button", { name: "你的名字" }).tap();
  await page.getByRole("textbox").fill("一二三四五六七");
  assert.ok(await page.getByRole("button", { name: "完成" }).isDisabled());
  await page.getByRole("textbox").fill("<b>x</b>");
  await page.getByRole("button", { name: "完成" }).tap();
  await phone.says("#guest .name", "<b>x</b>");
  assert.equal(await page.locator("b").count(), 0);
  await table.inviter.until((state) => state.text.includes("<b>x</b>"));

  await page.getByRole("button", { name: "English" }).tap();
  await page.reload();
  await phone.says("#heading", "Black to move");
  await phone.says("#guest .name", "<b>x</b>");
});

scenario("a browser with no storage keeps its seat, until the inviter leaves", ["size_9"], async (table) => {
  const context = await table.newBrowser();
  await context.addInitScript(() => {
    for (const shelf of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, shelf, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }
  });
  const phone = await table.scan(context);
  await phone.page.reload();
  await phone.shows("[data-role=player]");
  await table.alternate(phone, "e5 d4");

  for (const id of ["surrender", "yes", "menu"]) await table.inviter.press(id);
  await phone.shows("[data-link=closed]");
  await phone.says("#report", /You win!.*Player 1 has left/s);
  assert.deepEqual(await phone.points("[data-stone]"), ["d4", "e5"]);
  let sockets = 0;
  phone.page.on("websocket", () => sockets++);
  await sleep(1500);
  assert.equal(sockets, 0);
});

scenario("a page of another version reloads itself once", ["size_9"], async (table) => {
  const page = await (await table.newBrowser()).newPage();
  let sockets = 0;
  await page.routeWebSocket(/socket$/, (socket) => {
    sockets++;
    socket.onMessage(() => socket.send('{"version":0}'));
  });
  await page.goto(table.url, { waitUntil: "commit" });
  await page.waitForFunction(() => {
    const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    return load.type === "reload" && document.querySelector("[data-link=stale]");
  });
  await sleep(1200);
  assert.equal(sockets, 2);
});
