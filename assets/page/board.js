// The board: lines in SVG, and over them a button for each point.

import { add, find, setAttribute } from "./dom.js";

/**
 * @import { Mark, View } from "./link.js"
 * @import { Words } from "./words.js"
 * @typedef {"touch" | "mouse" | "key"} Input
 */

/** From line to line, in the SVG's units. Lengths below are in these. */
const PITCH = 100;
/** @type {Mark[]} */
const MARKS = ["winning", "forbidden", "offer", "danger", "hint", "noted"];
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** @param {number} index */
const letter = (index) => String.fromCharCode("a".charCodeAt(0) + index);
/** @type {(column: number, row: number) => string} */
const pointAt = (column, row) => letter(column) + (row + 1);
/** @param {string} point */
const placeOf = (point) => [point.charCodeAt(0) - "a".charCodeAt(0), Number(point.slice(1)) - 1];

export class Board {
  /** @param {(point: string, input: Input) => void} onChoose */
  constructor(onChoose) {
    this.wood = find("#wood");
    this.board = find("#board");
    this.lines = find("#lines");
    this.grid = find("#points");
    this.size = 0;
    /** The whole picture's side, with the coordinates. */
    this.side = 1;
    /** @type {Map<string, HTMLElement>} */
    this.points = new Map();
    /** The one point that Tab stops at. */
    this.cursor = "";
    new ResizeObserver(() => this.fit()).observe(this.wood);

    /** @type {Input} */
    let input = "touch";
    this.grid.addEventListener("pointerdown", (event) => {
      input = event.pointerType === "mouse" ? "mouse" : "touch";
    });
    this.grid.addEventListener("keydown", (event) => {
      input = "key";
      this.onKey(event);
    });
    this.grid.addEventListener("focusin", (event) => this.moveCursor(pointOf(event)));
    this.grid.addEventListener("click", (event) => {
      const point = pointOf(event);
      if (point) onChoose(point, input);
    });
  }

  /**
   * @param {View} view
   * @param {{aim: string | null, pending: string | null, takesMoves: boolean}} state
   * @param {Words} words
   */
  draw(view, { aim, pending, takesMoves }, words) {
    if (view.size !== this.size) this.build(view.size);
    setAttribute(this.grid, "aria-label", words.board);
    setAttribute(this.grid, "aria-readonly", !takesMoves);
    setAttribute(this.grid, "data-next", view.next);
    for (const [point, button] of this.points) {
      const stone = view.stones[point];
      /** @type {(Mark | "last" | "pending")[]} */
      const marks = MARKS.filter((mark) => (view.marks[mark] || []).includes(point));
      if (point === view.last) marks.push("last");
      if (point === pending) marks.push("pending");
      const name = [point, words[stone || "empty"], ...marks.map((mark) => words[mark])];
      const looks = ["point", ...marks, point === aim && "aimed"];
      if (takesMoves && view.moves[point]) looks.push("open");
      const offer = (view.marks.offer || []).indexOf(point);
      const number = view.numbers && view.numbers[point];
      if (number) name.push(words.move(number));
      setAttribute(button, "aria-label", name.join(", "));
      setAttribute(button, "class", looks.filter(Boolean).join(" "));
      setAttribute(button, "data-stone", stone);
      setAttribute(button, "data-number", number);
      setAttribute(button, "data-letter", offer < 0 ? null : letter(offer).toUpperCase());
    }
    this.drawCrosshair(aim || pending);
    this.drawSquare(view.square);
  }

  /**
   * Makes it the largest square that the wood has room for.
   * @private
   */
  fit() {
    const pixels = Math.min(this.wood.clientWidth, this.wood.clientHeight);
    this.board.style.setProperty("--side", `${pixels}px`);
    this.board.style.setProperty("--pitch", `${(pixels * PITCH) / this.side}px`);
  }

  focus() {
    const button = this.points.get(this.cursor);
    if (button) button.focus();
  }

  /**
   * @private
   * @param {number} size
   */
  build(size) {
    this.size = size;
    this.buildLines();
    this.grid.textContent = "";
    this.points.clear();
    for (let row = size - 1; row >= 0; row--) {
      const line = add(this.grid, "div", { role: "row" });
      for (let column = 0; column < size; column++) {
        const point = pointAt(column, row);
        const cell = add(line, "div", { role: "gridcell" });
        this.points.set(point, add(cell, "button", { "data-point": point, tabindex: -1 }));
      }
    }
    this.moveCursor(pointAt(size >> 1, size >> 1));
    this.fit();
  }

  /**
   * The top left point is at the origin.
   * @private
   */
  buildLines() {
    const { size, lines } = this;
    const span = (size - 1) * PITCH;
    // The coordinates are as large on any board, and lie to the left and below.
    const type = size * 3.2;
    const [near, far] = [PITCH / 2 + type * 0.45, PITCH / 2 + type * 1.65];
    this.side = far + span + near;
    lines.textContent = "";
    setAttribute(lines, "viewBox", `${-far} ${-near} ${this.side} ${this.side}`);
    setAttribute(lines, "font-size", type);
    const percent = (/** @type {number} */ length) => `${(100 * length) / this.side}%`;
    this.grid.style.left = percent(far - PITCH / 2);
    this.grid.style.top = percent(near - PITCH / 2);
    this.grid.style.width = this.grid.style.height = percent(size * PITCH);

    add(lines, "path", { id: "shade" });
    for (let line = 0; line < size; line++) {
      const at = line * PITCH;
      const beyond = PITCH / 2 + type * 0.7;
      add(lines, "path", { class: "line", d: `M0 ${at}H${span}M${at} 0V${span}` });
      add(lines, "text", { x: at, y: span + beyond }).append(letter(line).toUpperCase());
      add(lines, "text", { x: -beyond, y: at }).append(String(size - line));
    }
    add(lines, "rect", { class: "frame", width: span, height: span });
    for (const [column, row] of starPoints(size)) {
      add(lines, "circle", { cx: column * PITCH, cy: row * PITCH, r: 4 + size / 2 });
    }
    add(lines, "path", { id: "square" });
    add(lines, "path", { id: "crosshair" });
  }

  /**
   * It runs the length of the board, so that the finger cannot hide it.
   * @private
   * @param {string | null} point
   */
  drawCrosshair(point) {
    let path = null;
    if (point) {
      const [column, row] = placeOf(point);
      const span = (this.size - 1) * PITCH;
      path = `M0 ${span - row * PITCH}H${span}M${column * PITCH} 0V${span}`;
    }
    setAttribute(find("#crosshair"), "d", path);
  }

  /**
   * Outlines the central square, and dims the wood outside it.
   * @private
   * @param {number | null} lines
   */
  drawSquare(lines) {
    const centred = (/** @type {number} */ side) => {
      const corner = (this.size >> 1) * PITCH - side / 2;
      return `M${corner} ${corner}h${side}v${side}h${-side}z`;
    };
    const square = lines ? centred(lines * PITCH) : null;
    setAttribute(find("#square"), "d", square);
    setAttribute(find("#shade"), "d", square && centred(4 * this.side) + square);
  }

  /**
   * @private
   * @param {KeyboardEvent} event
   */
  onKey(event) {
    // A key that is held would aim and play at once.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    const step = ARROWS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [column, row] = placeOf(this.cursor);
    this.moveCursor(pointAt(column + step[0], row + step[1]));
    this.focus();
  }

  /**
   * @private
   * @param {string} point Passed over if it is off the board.
   */
  moveCursor(point) {
    const [from, to] = [this.points.get(this.cursor), this.points.get(point)];
    if (!to) return;
    if (from) from.tabIndex = -1;
    to.tabIndex = 0;
    this.cursor = point;
  }
}

/** @param {Event} event */
function pointOf(event) {
  return /** @type {HTMLElement} */ (event.target).dataset.point || "";
}

/** @param {number} size */
function starPoints(size) {
  const near = size > 11 ? 3 : 2;
  const edges = size > 7 ? [near, size - 1 - near] : [];
  const stars = edges.flatMap((column) => edges.map((row) => [column, row]));
  return size % 2 ? [...stars, [size >> 1, size >> 1]] : stars;
}
