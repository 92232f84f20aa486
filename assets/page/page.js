// The second seat, or a pupil's own page. It knows no rules: it shows the view that it is sent, and hands
// back one of the commands that the view offers. It keeps to ES2019, for older phones and WeChat.

import { Board } from "./board.js";
import { find, setAttribute, setText } from "./dom.js";
import { Link } from "./link.js";
import { Lists } from "./lists.js";
import { Buttons, Cards, MOST_ROOMY_BUTTONS, NameDialog } from "./panel.js";
import { WORDS } from "./words.js";

/**
 * @import { Input } from "./board.js"
 * @import { Button, Command, Lang, View } from "./link.js"
 * @import { Action } from "./panel.js"
 * @typedef {"localStorage" | "sessionStorage"} Shelf
 */

const token = location.pathname.split("/")[1];
const secret = keptSecret();
let holdsSeat = recall("sessionStorage", `seat ${token}`) === "held";
let name = recall("localStorage", "name") || "";
/** @type {Lang} */
let lang = /^zh/i.test(recall("localStorage", "lang") || navigator.language) ? "zh" : "en";

/** @type {View | null} */
let view = null;
/** @type {{point: string, input: Input} | null} The point last chosen, which may be a refused one. */
let chosen = null;
/** @type {{command: Command, point: string | null} | null} Sent, and not answered yet. */
let pending = null;
/** @type {string | null} The id of the button whose question is being asked. */
let asking = null;
/** Whether the address is a pupil's card, and what the club says of it once it has stopped working. */
let isCard = false;
let refusal = "";

const board = new Board(choose);
const buttons = new Buttons();
const lists = new Lists((command) => takesInput() && order(command, null));
const nameDialog = new NameDialog(rename);
const cards = new Cards(() => nameDialog.open(name, WORDS[lang]));
const link = new Link(`${location.origin.replace("http", "ws")}/${token}/socket`, {
  message: () => ({
    secret,
    takes_over: holdsSeat,
    lang,
    name,
    seen: view ? view.revision : 0,
    command: pending && pending.command,
    bookmark: JSON.parse(recall("sessionStorage", `bookmark ${token}`) || "null"),
  }),
  onView,
  onFailure: askWhy,
  onChange() {
    if (link.state !== "up") chosen = asking = null;
    if (link.state === "closed") pending = null;
    draw();
  },
});

find("#language").addEventListener("click", switchLanguage);
find("#play").addEventListener("click", () => {
  if (chosen) choose(chosen.point, chosen.input);
  board.focus();
});
find("#game").addEventListener("keydown", (event) => event.key === "Escape" && cancel());
draw();

/**
 * A browser may refuse its storage. The game then goes on, and remembers less.
 * @param {Shelf} shelf
 * @param {string} key
 */
function recall(shelf, key) {
  try {
    return window[shelf].getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {Shelf} shelf
 * @param {string} key
 * @param {string} value
 */
function remember(shelf, key, value) {
  try {
    window[shelf].setItem(key, value);
  } catch {
    // See `recall`.
  }
}

/** @returns {string} */
function keptSecret() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const fresh = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const key = `secret ${token}`;
  const kept = recall("localStorage", key) || (history.state && history.state.secret) || fresh;
  remember("localStorage", key, kept);
  // Without storage, this still keeps the seat through a reload.
  history.replaceState({ ...history.state, secret: kept }, "");
  return kept;
}

/** @param {boolean} holds */
function holdSeat(holds) {
  holdsSeat = holds;
  remember("sessionStorage", `seat ${token}`, holds ? "held" : "");
}

/** @param {View} next */
function onView(next) {
  if (!view || next.revision !== view.revision || next.role !== view.role) {
    chosen = pending = asking = null;
  }
  view = next;
  holdSeat(next.role === "player");
  cards.set(next.cards);
  [isCard, refusal] = [isCard || Boolean(next.is_card), ""];
  remember("sessionStorage", `bookmark ${token}`, JSON.stringify(next.bookmark || null));
}

/** A socket fails in the same way whatever the cause, so the page's own address tells if the card is at fault. */
async function askWhy() {
  const answer = isCard && (await fetch(location.pathname).catch(() => null));
  if (!answer || answer.status !== 404) return;
  const said = await answer.text();
  if (link.state !== "lost") return;
  [view, refusal, link.lastText] = [null, said.trim(), ""];
  cards.set([]);
  draw();
}

function takesInput() {
  return link.state === "up" && !pending;
}

/**
 * The first time aims, and the second plays.
 * @param {string} point
 * @param {Input} input
 */
function choose(point, input) {
  if (!view || view.role !== "player" || !takesInput()) return;
  if (view.any_point) return order(view.any_point, null);
  const command = view.moves[point];
  if (command && chosen && chosen.point === point) return order(command, point);
  chosen = { point, input };
  asking = null;
  draw();
}

/**
 * @param {Command} command
 * @param {string | null} point
 */
function order(command, point) {
  pending = { command, point };
  chosen = asking = null;
  link.send();
  draw();
}

/** @param {Button} button */
function ask(button) {
  asking = button.id;
  chosen = null;
  draw();
  buttons.focus("no");
}

function cancel() {
  const asked = asking;
  chosen = asking = null;
  draw();
  if (asked) buttons.focus(asked);
}

function takeSeat() {
  holdSeat(true);
  link.send();
}

/** @param {string} typed */
function rename(typed) {
  name = typed;
  remember("localStorage", "name", name);
  link.send();
}

function switchLanguage() {
  lang = lang === "zh" ? "en" : "zh";
  remember("localStorage", "lang", lang);
  link.send();
  draw();
}

function askingButton() {
  return view && view.buttons.find((button) => button.id === asking);
}

function aim() {
  return view && chosen && view.moves[chosen.point] ? chosen.point : null;
}

/** @returns {Action[]} */
function actions() {
  if (!view || link.state === "closed") return [];
  const enabled = (/** @type {() => void} */ press) => (takesInput() ? press : null);
  if (view.can_take_seat) {
    return [{ id: "play_here", label: WORDS[lang].playHere, tone: "accent", press: enabled(takeSeat) }];
  }
  const asked = askingButton();
  if (asked && asked.confirm && asked.command) {
    const { confirm, command } = asked;
    return [
      { id: "yes", label: confirm.yes, tone: "accent", press: () => order(command, null) },
      { id: "no", label: confirm.no, tone: "plain", press: cancel },
    ];
  }
  const isCrowded = view.buttons.length > MOST_ROOMY_BUTTONS;
  const shown = view.buttons.filter((button) => button.command || !isCrowded);
  return shown.map((button) => {
    const { id, label, tone, command, confirm } = button;
    const press = command ? enabled(() => (confirm ? ask(button) : order(command, null))) : null;
    return { id, label, tone, press };
  });
}

/** @returns {{heading: string, sentence: string, tone?: string}} */
function report() {
  const words = WORDS[lang];
  switch (link.state) {
    case "lost":
      return {
        heading: words.lost,
        sentence: refusal || (isCard ? words.cardLostCure : words.lostCure),
        tone: "warning",
      };
    case "stale":
      return { heading: words.stale, sentence: words.staleCure, tone: "warning" };
  }
  if (view && view.is_closed && !view.is_card)
    return { heading: view.heading, sentence: `${view.sentence}\n${words.closedCure}` };
  const asked = askingButton();
  return (asked && asked.confirm) || view || { heading: words.title, sentence: words.connecting };
}

/** @param {string} point */
function verbAt(point) {
  return WORDS[lang][view && view.withdrawable.includes(point) ? "withdraw" : "play"];
}

/** What there is to say of the chosen point. */
function remark() {
  if (!view || !chosen) return "";
  const [words, { point, input }] = [WORDS[lang], chosen];
  if (aim()) return words.again[input](point.toUpperCase(), verbAt(point).toLowerCase());
  const isTaken = view.stones[point] && Object.keys(view.moves).length > 0;
  return view.refusals[point] || (isTaken ? words.occupied(point.toUpperCase()) : "");
}

function drawHeader() {
  const words = WORDS[lang];
  document.title = words.title;
  setAttribute(document.documentElement, "lang", lang === "zh" ? "zh-Hans" : "en");
  setText(find("#language"), words.otherLanguage);
  setAttribute(find("#language"), "lang", lang === "zh" ? "en" : "zh-Hans");
  setText(find("#header"), view ? view.header : "");
  setText(find("#watching"), view && view.role === "watcher" ? words.watching : "");
}

function drawStatus() {
  const words = WORDS[lang];
  const { heading, sentence, tone } = report();
  setText(find("#heading"), heading);
  setText(find("#sentence"), sentence);
  setAttribute(find("#sentence"), "class", tone);

  const [said, aimed] = [remark(), aim()];
  find("#status").classList.toggle("remarking", Boolean(said));
  setText(find("#remark"), said);
  setAttribute(find("#remark"), "class", aimed ? null : "warning");
  find("#play").hidden = !aimed;
  setText(find("#play"), aimed ? `${verbAt(aimed)} ${aimed.toUpperCase()}` : "");

  setText(find("#announce-status"), said || [heading, sentence].join("\n"));
  const last = view && view.last;
  const stone = view && last && view.stones[last];
  setText(find("#announce-move"), last && stone ? `${words[stone]} ${last.toUpperCase()}` : "");
}

function draw() {
  const words = WORDS[lang];
  setAttribute(find("#game"), "data-link", link.state);
  setAttribute(find("#game"), "data-role", view && view.role);
  drawHeader();
  drawStatus();
  cards.draw(link.state === "up", words);
  buttons.draw(actions());
  find("#game").classList.toggle("boardless", view ? view.size === 0 : isCard);
  lists.draw((view && view.lists) || [], takesInput());
  if (view && view.size > 0) {
    const takesMoves = takesInput() && Object.keys(view.moves).length > 0;
    board.draw(view, { aim: aim(), pending: pending && pending.point, takesMoves }, words);
  }
}
