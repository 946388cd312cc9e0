// Lays an unseen element over each of the game's controls.

import { makeField } from "./field.js";
import { tell } from "./game.js";

/**
 * `Control` in `src/app/web/mirror/describe.rs` is its twin.
 * @typedef {object} Control
 * @property {import("./game.js").Target} id
 * @property {string} role
 * @property {string} name
 * @property {[number, number, number, number]} place
 * @property {string} value
 * @property {boolean} disabled
 * @property {boolean | null} checked
 * @property {boolean} focused
 */

/** @param {Control} control */
function makePlain({ id, role }) {
  const element = document.createElement("div");
  element.setAttribute("role", role);
  // Only a screen reader can click it.
  element.addEventListener("click", () => tell({ handled: { pressed: id } }));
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
  element.setAttribute("aria-disabled", String(control.disabled));
  if (control.checked !== null) {
    element.setAttribute(control.role === "checkbox" ? "aria-checked" : "aria-pressed", String(control.checked));
  }
  // While it is being typed in, the field is ahead of the game.
  if (element instanceof HTMLInputElement && element !== document.activeElement) {
    Object.assign(element, { value: control.value, placeholder: control.name });
  }
}

/** @param {HTMLCanvasElement} canvas */
export function watchMirror(canvas) {
  const mirror = /** @type {HTMLElement} */ (document.getElementById("mirror"));
  /** @type {Map<string, HTMLElement>} */
  let elements = new Map();
  /** @type {HTMLElement | undefined} The field that has the keys in the game. */
  let typing;

  /** @param {HTMLElement | undefined} field */
  function followFocus(field) {
    if (field instanceof HTMLInputElement && field !== typing && field !== document.activeElement) {
      field.focus({ preventScroll: true });
      // The game has led the player here, so typing replaces what the field offers.
      field.select();
    }
    if (document.activeElement === document.body) canvas.focus();
    typing = field;
  }

  return {
    /** @param {string} text */
    show(text) {
      /** @type {Control[]} */
      const controls = JSON.parse(text);
      const keys = controls.map((control) => JSON.stringify([control.id, control.role]));
      const focused = controls.findIndex((control) => control.focused && control.role === "textbox");
      // First, so that the field that is left takes the game's text.
      if (typing === document.activeElement && typing !== elements.get(keys[focused])) canvas.focus();
      for (const [key, element] of elements) {
        if (!keys.includes(key)) element.remove();
      }
      const shown = controls.map((control, index) => {
        const element =
          elements.get(keys[index]) ?? (control.role === "textbox" ? makeField(control.id, canvas) : makePlain(control));
        update(element, control);
        // Moving an element would take its focus away, so only new ones are placed.
        if (!element.isConnected) mirror.insertBefore(element, mirror.children[index] ?? null);
        return element;
      });
      elements = new Map(shown.map((element, index) => [keys[index], element]));
      followFocus(shown[focused]);
    },
  };
}
