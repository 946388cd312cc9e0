// Lays an unseen element over each of the game's controls and texts, and keeps the focus with the game's.

import { makeField } from "./field.js";
import { drawNow } from "./frames.js";
import { tell } from "./game.js";

/**
 * `Control` in `src/app/web/mirror/describe.rs` is its twin.
 * @typedef {object} Control
 * @property {import("./game.js").Target} id
 * @property {string} role
 * @property {string} name
 * @property {string} description
 * @property {[number, number, number, number]} place
 * @property {string} value
 * @property {boolean} disabled
 * @property {boolean | null} checked
 * @property {boolean} focused
 */

/** So many lines stay in the live region, since a screen reader may be slower than the game. */
const MOST_NEWS = 8;

let isFollowingGame = false;

/** @param {Control} control */
function makePlain({ id, role }) {
  const element = document.createElement("div");
  element.setAttribute("role", role);
  // The game itself says where Tab leads.
  element.tabIndex = -1;
  element.addEventListener("focus", () => isFollowingGame || tell({ handled: { focused: id } }));
  // Only a screen reader can click it.
  element.addEventListener("click", () => {
    tell({ handled: { pressed: id } });
    drawNow();
  });
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Control} control
 */
function update(element, control) {
  const [left, top, width, height] = control.place.map((pixels) => `${pixels}px`);
  Object.assign(element.style, { left, top, width, height });
  if (control.role === "paragraph") element.textContent = control.name;
  else element.setAttribute("aria-label", control.name);
  element.setAttribute("aria-description", control.description);
  element.setAttribute("aria-disabled", String(control.disabled));
  const state = control.role === "checkbox" ? "aria-checked" : "aria-pressed";
  if (control.checked === null) element.removeAttribute(state);
  else element.setAttribute(state, String(control.checked));
  // While it is being typed in, the field is ahead of the game.
  if (element instanceof HTMLInputElement && element !== document.activeElement) {
    Object.assign(element, { value: control.value, placeholder: control.name });
  }
}

export function watchMirror() {
  const mirror = /** @type {HTMLElement} */ (document.getElementById("mirror"));
  const news = /** @type {HTMLElement} */ (document.getElementById("news"));
  /** @type {Map<string, HTMLElement>} */
  let elements = new Map();
  /** @type {HTMLElement | undefined} What has the keys in the game. */
  let inFocus;
  /** @type {string[]} */
  let lastWords = [];

  /** @param {HTMLElement | undefined} element */
  function followFocus(element) {
    const isLost = document.activeElement === document.body && !(element instanceof HTMLInputElement);
    if (element && element !== document.activeElement && (element !== inFocus || isLost)) {
      isFollowingGame = true;
      element.focus({ preventScroll: true });
      isFollowingGame = false;
      // The game has led the player here, so typing replaces what the field offers.
      if (element instanceof HTMLInputElement) element.select();
    }
    inFocus = element;
  }

  /** @param {Control[]} controls */
  function readOutNewWords(controls) {
    const words = controls.filter((it) => it.role === "paragraph").map((it) => it.name);
    const fresh = words.filter((it) => !lastWords.includes(it));
    news.append(...fresh.map((textContent) => Object.assign(document.createElement("p"), { textContent })));
    while (news.children.length > Math.max(MOST_NEWS, fresh.length)) news.firstChild?.remove();
    lastWords = words;
  }

  return {
    /** @param {string} text */
    show(text) {
      /** @type {Control[]} */
      const controls = JSON.parse(text);
      const keys = controls.map((control) => JSON.stringify([control.id, control.role]));
      const focused = controls.findIndex((control) => control.focused);
      // First, so that the field that is left takes the game's text.
      if (inFocus instanceof HTMLInputElement && inFocus !== elements.get(keys[focused])) inFocus.blur();
      for (const [key, element] of elements) {
        if (!keys.includes(key)) element.remove();
      }
      const shown = controls.map((control, index) => {
        const element =
          elements.get(keys[index]) ?? (control.role === "textbox" ? makeField(control.id) : makePlain(control));
        update(element, control);
        // Moving an element would take its focus away, so only new ones are placed.
        if (!element.isConnected) mirror.insertBefore(element, mirror.children[index] ?? null);
        return element;
      });
      elements = new Map(shown.map((element, index) => [keys[index], element]));
      followFocus(shown[focused]);
      readOutNewWords(controls);
    },
  };
}
