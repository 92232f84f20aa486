// A tab of Chromium, used as a person would use it.

import assert from "node:assert/strict";

/** @import { Page } from "playwright-core" */

export class Phone {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {string} name */
  point(name) {
    return this.page.locator(`[data-point="${name}"]`);
  }

  /** @param {string} selector */
  async shows(selector) {
    await this.page.locator(selector).first().waitFor({ state: "attached" });
  }

  /**
   * @param {string} selector
   * @param {string | RegExp} text
   */
  async says(selector, text) {
    await this.page.locator(selector, { hasText: text }).waitFor();
  }

  /** @param {string} selector */
  text(selector) {
    return this.page.locator(selector).innerText();
  }

  /** @param {string} selector Of points. */
  points(selector) {
    const names = (/** @type {HTMLElement[]} */ all) => all.map((point) => point.dataset.point).sort();
    return this.page.locator(`[data-point]${selector}`).evaluateAll(names);
  }

  /** @param {string[]} names Each is tapped twice, once it can be chosen. */
  async play(...names) {
    for (const name of names) {
      await this.shows(`[data-point="${name}"].open`);
      await this.point(name).tap();
      await this.point(name).tap();
    }
  }

  /** @param {string} id */
  async press(id) {
    await this.page.locator(`[data-button="${id}"]`).tap();
  }

  /**
   * Nothing scrolls or is cut off, the buttons suit a finger, and the board is as large as it can be.
   * @param {number} width
   * @param {number} height
   */
  async assertFits(width, height) {
    await this.page.setViewportSize({ width, height });
    await this.page.waitForFunction((size) => `${innerWidth}×${innerHeight}` === size, `${width}×${height}`);
    const faults = await this.page.evaluate(async () => {
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      const faults = [];
      const parts =
        "html, #game, #header, .card, bdi, .note, #board, #heading, #sentence, button:not(.point)";
      for (const part of document.querySelectorAll(parts)) {
        const box = part.getBoundingClientRect();
        const name = `${part.id || part.className || part.tagName} "${part.textContent?.trim().slice(0, 20)}"`;
        if (box.width === 0) continue;
        if (box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1) {
          faults.push(`${name} is off the screen`);
        }
        if (part.id === "board") {
          if (box.width < 0.75 * Math.min(innerWidth, innerHeight)) faults.push("the board is small");
        } else if (part.scrollWidth > part.clientWidth + 1) faults.push(`${name} is too wide`);
        if (part.id === "game" && part.scrollHeight > part.clientHeight) faults.push("the page scrolls");
        if (part.tagName === "BUTTON" && Math.min(box.width, box.height) < 43.9)
          faults.push(`${name} is small`);
      }
      return faults;
    });
    assert.ok(faults.length === 0, `at ${width}×${height}: ${faults.join("; ")}`);
  }
}
