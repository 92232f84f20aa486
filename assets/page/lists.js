// What a pupil's own page has in place of a board: their homework, and whatever else is theirs.

import { add, find, setAttribute } from "./dom.js";

/** @import { Command, List, Row } from "./link.js" */

export class Lists {
  /** @param {(command: Command) => void} onChoose */
  constructor(onChoose) {
    this.element = find("#lists");
    this.onChoose = onChoose;
    this.drawn = "";
  }

  /**
   * @param {List[]} lists
   * @param {boolean} takesInput
   */
  draw(lists, takesInput) {
    // Building them again would take the focus away.
    if (JSON.stringify(lists) !== this.drawn) {
      this.drawn = JSON.stringify(lists);
      this.element.textContent = "";
      for (const { heading, rows } of lists.filter((list) => list.rows.length > 0)) {
        add(this.element, "h2").append(heading);
        rows.forEach((row) => this.addRow(row));
      }
    }
    this.element.querySelectorAll("button").forEach((it) => setAttribute(it, "aria-disabled", !takesInput));
  }

  /**
   * @private
   * @param {Row} row
   */
  addRow({ title, note, progress, command }) {
    const row = add(this.element, command ? "button" : "div", { class: "row" });
    add(row, "bdi").append(title);
    add(row, "small").append(note);
    if (progress) add(row, "progress", { value: progress[0], max: progress[1], "aria-hidden": "true" });
    if (command) row.addEventListener("click", () => this.onChoose(command));
  }
}
