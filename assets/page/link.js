// The link to the inviter. Each side keeps saying its whole position, so a message that is lost
// or repeated does no harm, and a new socket needs no catching up.

/**
 * @typedef {"black" | "white"} Stone
 * @typedef {"zh" | "en"} Lang
 * @typedef {object | string} Command Made by the inviter, and handed back unread.
 *
 * @typedef {object} Card
 * @property {string} name
 * @property {string} note
 * @property {Stone | null} stone
 * @property {number | null} score
 * @property {number | null} clock_ms
 * @property {boolean} is_running
 * @property {boolean} is_lit
 * @property {boolean} is_you
 *
 * @typedef {object} Button
 * @property {string} id
 * @property {string} label
 * @property {"accent" | "plain" | "quiet"} tone
 * @property {Command | null} command Null while it is disabled.
 * @property {{heading: string, sentence: string, yes: string, no: string} | null} confirm
 *
 * @typedef {"winning" | "forbidden" | "offer" | "danger" | "hint" | "noted"} Mark
 *
 * @typedef {{title: string, note: string, progress?: [number, number], command?: Command | null}} Row
 * @typedef {{heading: string, rows: Row[]}} List
 *
 * @typedef {object} View All that this screen shows, in its language. Strings are text, never HTML.
 * @property {number} version
 * @property {number} revision
 * @property {"player" | "watcher"} role
 * @property {boolean} can_take_seat
 * @property {boolean} is_closed The inviter has left.
 * @property {string} header
 * @property {string} heading
 * @property {string} sentence
 * @property {"plain" | "warning" | "good"} tone
 * @property {number} size 0 if there is no board.
 * @property {Record<string, Stone | undefined>} stones
 * @property {string | null} last
 * @property {Stone} next The colour that a move would add.
 * @property {Partial<Record<Mark, string[]>>} marks
 * @property {number | null} square The side of the central square in which the stone must go.
 * @property {Record<string, Command | undefined>} moves The points that can be chosen.
 * @property {string[]} withdrawable Those of them where that takes back one's own offer.
 * @property {Record<string, string | undefined>} refusals Why other points cannot be chosen.
 * @property {Card[]} cards
 * @property {Button[]} buttons
 * @property {boolean} [is_card] It is a pupil's own page, and only that has the fields below.
 * @property {List[]} [lists]
 * @property {Record<string, number | undefined>} [numbers] On the stones of an answer or a refutation.
 * @property {Command | null} [any_point] What a single tap anywhere on the board does.
 * @property {Command} [bookmark] It leads back here after the club has been restarted.
 *
 * @typedef {object} Message
 * @property {string} secret The first one that the inviter hears gets the seat.
 * @property {boolean} takes_over From another tab with the same secret.
 * @property {Lang} lang
 * @property {string} name
 * @property {number} seen The revision of the last view, which the command is meant for.
 * @property {Command | null} command
 * @property {Command | null} bookmark
 *
 * @typedef {object} Page
 * @property {() => Message} message
 * @property {(view: View) => void} onView Not called for a view that is only repeated.
 * @property {() => void} onChange Called after a new view, and when the link's state changes.
 * @property {() => void} onFailure Called each time that a socket breaks, or does not open.
 */

const VERSION = 1;
/** The inviter speaks every second. */
const SILENCE_MS = 4000;
const RETRY_MS = 1000;

export class Link {
  /**
   * @param {string} url
   * @param {Page} page
   */
  constructor(url, page) {
    this.url = url;
    this.page = page;
    /** @type {"connecting" | "up" | "lost" | "closed" | "stale"} */
    this.state = "connecting";
    /** @type {WebSocket | null} */
    this.socket = null;
    this.timer = 0;
    this.lastText = "";
    /** By the wall clock, since timers stand still while a phone sleeps. */
    this.heardAt = 0;

    document.addEventListener("visibilitychange", () => document.hidden || this.wake());
    window.addEventListener("online", () => this.wake());
    window.addEventListener("pageshow", (event) => event.persisted && this.wake());
    this.connect();
  }

  send() {
    if (this.socket && this.socket.readyState === WebSocket.OPEN) {
      this.socket.send(JSON.stringify({ version: VERSION, ...this.page.message() }));
    }
  }

  /** @private */
  connect() {
    this.hangUp();
    this.socket = new WebSocket(this.url);
    this.socket.onopen = () => this.send();
    this.socket.onmessage = (event) => this.receive(event.data);
    this.socket.onclose = () => this.lose();
    this.awaitWord();
  }

  /** @private */
  awaitWord() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lose(), SILENCE_MS);
  }

  /**
   * @private
   * @param {string} text
   */
  receive(text) {
    this.heardAt = Date.now();
    this.awaitWord();
    if (text !== this.lastText) {
      this.lastText = text;
      this.take(JSON.parse(text));
    } else if (this.state !== "up") {
      this.become("up");
    }
    // An answer needs no timer, which a tab in the background would be denied.
    this.send();
  }

  /**
   * @private
   * @param {View} view
   */
  take(view) {
    if (view.version !== VERSION) {
      this.hangUp();
      this.become("stale");
      reloadOnceFor(view.version);
      return;
    }
    if (view.is_closed) this.hangUp();
    this.page.onView(view);
    this.become(view.is_closed ? "closed" : "up");
  }

  /** @private */
  lose() {
    this.hangUp();
    this.timer = setTimeout(() => this.connect(), RETRY_MS);
    if (this.state !== "lost") this.become("lost");
    this.page.onFailure();
  }

  /** @private */
  wake() {
    if (this.state === "up" && Date.now() - this.heardAt > SILENCE_MS) this.lose();
    if (this.state === "lost") this.connect();
  }

  /** @private */
  hangUp() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    // Over a dead link, closing can take a minute. Nothing waits for it.
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  /**
   * @private
   * @param {Link["state"]} state
   */
  become(state) {
    this.state = state;
    this.page.onChange();
  }
}

/**
 * The history's state outlives a reload even where storage is blocked, so this cannot loop.
 * @param {number} version
 */
function reloadOnceFor(version) {
  if (history.state && history.state.reloadedFor === version) return;
  history.replaceState({ ...history.state, reloadedFor: version }, "");
  location.reload();
}
