// What lies round the board: the players' cards, the buttons, and the field for one's name.

import { add, find, setAttribute, setText } from "./dom.js";

/**
 * @import { Card } from "./link.js"
 * @import { Words } from "./words.js"
 * @typedef {{id: string, label: string, tone: string, press: (() => void) | null}} Action
 */

const LAST_SECONDS = 10;
/** A finger that was on its way to an old button must not press the new one in its place. */
const NEW_BUTTONS_MS = 300;
export const MOST_ROOMY_BUTTONS = 6;
/** In Latin letters, of which a hanzi counts as two. */
const WIDEST_NAME = 12;

export class Cards {
  /** @param {() => void} onRename */
  constructor(onRename) {
    const template = /** @type {HTMLTemplateElement} */ (find("#card"));
    this.elements = ["inviter", "guest"].map((id) => {
      const element = /** @type {HTMLElement} */ (find(".card", template.content).cloneNode(true));
      element.id = id;
      element.hidden = true;
      find(".rename", element).addEventListener("click", onRename);
      find("#wood").before(element);
      return element;
    });
    /** @type {Card[]} */
    this.cards = [];
    this.toldAt = 0;
    this.timer = 0;
  }

  /**
   * The clocks count from now.
   * @param {Card[]} cards
   */
  set(cards) {
    this.cards = cards;
    this.toldAt = performance.now();
    this.tick();
  }

  /**
   * @param {boolean} isLive Otherwise the clocks stand as they are.
   * @param {Words} words
   */
  draw(isLive, words) {
    this.elements.forEach((element, index) => (element.hidden = index >= this.cards.length));
    this.cards.forEach((card, index) => {
      const element = this.elements[index];
      find(".stone", element).hidden = !card.stone;
      element.classList.toggle("lit", card.is_lit);
      element.classList.toggle("yours", card.is_you && isLive);
      setAttribute(find(".stone", element), "data-colour", card.stone);
      setAttribute(find(".stone", element), "aria-label", card.stone && words[card.stone]);
      setAttribute(find(".rename", element), "aria-label", words.yourName);
      setText(find("bdi", element), card.name);
      // A clock takes the score's place.
      const showsWins = card.clock_ms !== null && this.cards.some(({ score }) => score);
      setText(find(".note", element), showsWins ? words.won(card.score || 0) : card.note);
    });
    if (isLive) this.tick();
    else clearTimeout(this.timer);
  }

  /** @private */
  tick() {
    clearTimeout(this.timer);
    const passed = performance.now() - this.toldAt;
    let isAnyUrgent = false;
    this.cards.forEach((card, index) => {
      const figure = find(".figure", this.elements[index]);
      let [text, isUrgent] = [card.score === null ? "" : String(card.score), false];
      if (card.clock_ms !== null) {
        const left = Math.max(0, card.clock_ms - (card.is_running ? passed : 0));
        // Rounded up, so that 0:00 means that the time is gone.
        const seconds = Math.ceil(left / 1000);
        text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
        isUrgent = card.is_running && seconds <= LAST_SECONDS;
        if (card.is_running && left > 0) this.timer = setTimeout(() => this.tick(), left % 1000);
      }
      setText(figure, text);
      setAttribute(figure, "role", card.clock_ms === null ? null : "timer");
      figure.classList.toggle("urgent", isUrgent);
      isAnyUrgent = isAnyUrgent || isUrgent;
    });
    find("#wood").classList.toggle("urgent", isAnyUrgent);
  }
}

export class Buttons {
  constructor() {
    this.row = find("#buttons");
    /** @type {Action[]} */
    this.actions = [];
    this.timer = 0;
  }

  /** @param {Action[]} actions */
  draw(actions) {
    const ids = (/** @type {Action[]} */ list) => list.map((action) => action.id).join();
    if (ids(actions) !== ids(this.actions)) this.build(actions);
    this.actions = actions;
    actions.forEach(({ label, tone, press }, index) => {
      const button = this.row.children[index];
      setText(button, label);
      setAttribute(button, "class", `button ${tone}`);
      // Unlike `disabled`, this lets it keep the focus.
      setAttribute(button, "aria-disabled", !press);
    });
  }

  /** @param {string} id */
  focus(id) {
    const index = this.actions.findIndex((action) => action.id === id);
    if (index >= 0) /** @type {HTMLElement} */ (this.row.children[index]).focus();
  }

  /**
   * @private
   * @param {Action[]} actions
   */
  build(actions) {
    const hadFocus = this.row.contains(document.activeElement);
    this.row.textContent = "";
    actions.forEach(({ id }, index) => {
      add(this.row, "button", { "data-button": id }).addEventListener("click", () => {
        const { press } = this.actions[index];
        if (press) press();
      });
    });
    // On the row, from where Tab leads to the new buttons and Enter presses none by mistake.
    if (hadFocus) this.row.focus();
    find("#game").classList.toggle("crowded", actions.length > MOST_ROOMY_BUTTONS);
    this.row.classList.add("new");
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.row.classList.remove("new"), NEW_BUTTONS_MS);
  }
}

export class NameDialog {
  /** @param {(name: string) => void} onDone */
  constructor(onDone) {
    this.dialog = find("#naming");
    this.field = /** @type {HTMLInputElement} */ (find("#name"));
    this.field.addEventListener("input", (event) => {
      // Pinyin is longer than the hanzi that it will become.
      if (!(/** @type {InputEvent} */ (event).isComposing)) this.check();
    });
    this.field.addEventListener("compositionend", () => this.check());
    find("#name-form").addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.check()) return;
      this.close();
      onDone(this.field.value.trim());
    });
    find("#name-cancel").addEventListener("click", () => this.close());
    this.dialog.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && !event.isComposing) this.close();
    });
  }

  /**
   * @param {string} name
   * @param {Words} words
   */
  open(name, words) {
    setText(find("#name-title"), words.yourName);
    setText(find("#name-limit"), words.nameLimit);
    setText(find("#name-done"), words.done);
    setText(find("#name-cancel"), words.cancel);
    this.field.value = name;
    this.check();
    this.dialog.hidden = false;
    setAttribute(find("#game"), "inert", "");
    this.field.focus();
  }

  /** @private */
  close() {
    this.dialog.hidden = true;
    setAttribute(find("#game"), "inert", null);
    find("#guest .rename").focus();
  }

  /** @private */
  check() {
    const letters = [...this.field.value.trim()];
    const fits = letters.length + letters.filter((letter) => letter > "\x7f").length <= WIDEST_NAME;
    setAttribute(this.field, "aria-invalid", !fits);
    setAttribute(find("#name-done"), "aria-disabled", !fits);
    return fits;
  }
}
