// The board on which a teacher sets up a position. It knows no rules: its form lists the stones.

/** @param {HTMLElement} board */
function enableSetUp(board) {
  const form = /** @type {HTMLFormElement} */ (board.closest("form"));
  const field = (/** @type {string} */ name) =>
    /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
  const points = [.../** @type {NodeListOf<HTMLElement>} */ (board.querySelectorAll("[data-point]"))];
  const size = Math.sqrt(points.length);
  const under = (/** @type {string} */ stone) => points.filter((point) => point.dataset.stone === stone);
  const inTurn = () => (under("black").length > under("white").length ? "white" : "black");
  let hasChosenASide = false;

  /**
   * @param {HTMLElement} point
   * @param {string | null} stone
   */
  function put(point, stone) {
    if (stone) point.dataset.stone = stone;
    else delete point.dataset.stone;
    point.setAttribute(
      "aria-label",
      [point.dataset.point, stone && board.dataset[stone]].filter(Boolean).join(", "),
    );
    for (const colour of ["black", "white"]) {
      field(colour).value = under(colour)
        .map((it) => it.dataset.point)
        .join(" ");
    }
    if (!hasChosenASide) field("to_move").value = inTurn();
  }

  field("to_move").addEventListener("change", () => (hasChosenASide = true));
  points.forEach((point, index) => {
    // A second click changes nothing, so one who aims first gets the same stone.
    point.addEventListener("click", () => {
      const brush = field("brush").value;
      put(point, brush === "erase" ? null : brush === "turns" ? point.dataset.stone || inTurn() : brush);
    });
    point.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      put(point, null);
    });
    point.addEventListener("focus", () => points.forEach((it) => (it.tabIndex = it === point ? 0 : -1)));
    point.addEventListener("keydown", (event) => {
      const column = index % size;
      /** @type {Record<string, number | undefined>} */
      const steps = {
        ArrowLeft: column > 0 ? -1 : 0,
        ArrowRight: column < size - 1 ? 1 : 0,
        ArrowUp: -size,
        ArrowDown: size,
      };
      const step = steps[event.key];
      if (["Delete", "Backspace"].includes(event.key)) put(point, null);
      else if (step === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      (points[index + (step || 0)] || point).focus();
    });
  });
}

document.querySelectorAll("table#set-up").forEach((board) => enableSetUp(/** @type {HTMLElement} */ (board)));
