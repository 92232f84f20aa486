// What plain forms and links cannot do: pages that keep up, and a refusal that leaves the form as it was.

/** A burst of news is shown in one go. */
const PAUSE_MS = 100;
const RETRY_MS = 2000;

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
/** @param {string} text */
const parse = (text) => new DOMParser().parseFromString(text, "text/html");

/** A hidden tab waits, as a browser allows only six connections to us. */
function visible() {
  return new Promise((resolve) => {
    if (document.hidden) document.addEventListener("visibilitychange", resolve, { once: true });
    else resolve(null);
  });
}

/**
 * Changes only what differs, so that the focus, a choice in a list and an open section all stay.
 * @param {Node} old
 * @param {Node} fresh
 */
function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  const isSameElement =
    old instanceof Element &&
    fresh instanceof Element &&
    old.tagName === fresh.tagName &&
    old.id === fresh.id;
  if (!isSameElement) {
    /** @type {ChildNode} */ (old).replaceWith(fresh);
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of [...fresh.attributes]) {
    if (name !== "open" && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const [children, freshChildren] = [[...old.childNodes], [...fresh.childNodes]];
  freshChildren.forEach((child, index) =>
    children[index] ? patch(children[index], child) : old.append(child),
  );
  children.slice(freshChildren.length).forEach((child) => child.remove());
}

/** @returns {Promise<string | undefined>} The news that the page now shows. */
async function readAgain() {
  const address = new URL(location.href);
  address.searchParams.set("live", "");
  const page = parse(await (await fetch(address.href)).text());
  for (const old of document.querySelectorAll("[data-live]")) {
    const fresh = page.getElementById(old.id);
    if (fresh) patch(old, fresh);
  }
  return page.body.dataset.news;
}

async function keepUp() {
  const stopped = /** @type {HTMLElement} */ (document.getElementById("stopped"));
  let seen = document.body.dataset.news;
  for (;;) {
    await visible();
    try {
      const answer = await fetch(`news/${seen}`);
      if (!answer.ok) throw new Error("another program has the port");
      const news = await answer.text();
      if (news !== seen)
        seen = (document.querySelector("main [data-live]:not(#disk)") && (await readAgain())) || news;
      stopped.hidden = true;
      await sleep(PAUSE_MS);
    } catch {
      // Leaving the page breaks the request too.
      await sleep(RETRY_MS);
      stopped.hidden = false;
    }
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
async function send(form, button) {
  const body = new FormData(form);
  if (button instanceof HTMLButtonElement && button.name) body.append(button.name, button.value);
  const action = (button && button.getAttribute("formaction")) || form.getAttribute("action") || "";
  const answer = await fetch(action, { method: "POST", body, headers: { "X-Script": "1" } });
  const next = answer.headers.get("X-Go");
  if (next !== null) {
    if (new URL(next, location.href).href !== location.href) return location.assign(next);
    // Reloading keeps the place on the page, and this brings the keyboard back to it.
    const control = button && button.id ? button : form.querySelector("input[id]");
    sessionStorage.setItem("focus", control ? control.id : "");
    return location.reload();
  }
  const page = parse(await answer.text());
  const [old, fresh] = [document, page].map((it) => it.querySelector(answer.ok ? "main" : "#notices"));
  if (old && fresh) old.replaceWith(fresh);
  if (answer.ok) window.scrollTo(0, 0);
  const first = document.querySelector(answer.ok ? "main [autofocus], main button" : "#notices [tabindex]");
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
}

document.addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.getAttribute("method") !== "post") return;
  event.preventDefault();
  const question = event.submitter && event.submitter.dataset.confirm;
  if (form.hasAttribute("aria-busy") || (question && !confirm(question))) return;
  form.setAttribute("aria-busy", "true");
  try {
    await send(form, event.submitter);
  } catch {
    /** @type {HTMLElement} */ (document.getElementById("stopped")).hidden = false;
  }
  form.removeAttribute("aria-busy");
});

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-print]")) window.print();
});

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  if (target.form && target.hasAttribute("data-submits")) target.form.requestSubmit();
  const group = target.closest("[data-all]");
  if (!group || !(target instanceof HTMLInputElement) || target.type !== "checkbox") return;
  const [all, ...members] = /** @type {NodeListOf<HTMLInputElement>} */ (
    group.querySelectorAll("[type=checkbox]")
  );
  if (target === all) members.forEach((member) => (member.checked = all.checked));
  else all.checked = members.every((member) => member.checked);
});

const focused = document.getElementById(sessionStorage.getItem("focus") || "");
if (focused) focused.focus({ preventScroll: true });
sessionStorage.removeItem("focus");
keepUp();
