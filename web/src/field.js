// A real text field over one of the game's. It shows itself while it is typed in.

import { tell } from "./game.js";
import { chordOf, pressInGame } from "./keys.js";

const LEAVING_KEYS = ["Enter", "Escape", "Tab"];

/** @param {import("./game.js").Target} id */
export function makeField(id) {
  const field = Object.assign(document.createElement("input"), {
    autocapitalize: "off",
    autocomplete: "off",
    enterKeyHint: "done",
    spellcheck: false,
  });
  field.addEventListener("focus", () => tell({ handled: { focused: id } }));
  field.addEventListener("input", () => tell({ handled: { typed: [id, field.value] } }));
  field.addEventListener("keydown", (event) => {
    const leaves = LEAVING_KEYS.includes(event.key) && !event.isComposing;
    if (leaves) field.blur();
    if (leaves || chordOf(event) === "KeyS") pressInGame(event);
  });
  // A field holds one line, so a longer text is opened as any other paste is.
  field.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!text.trim().includes("\n")) return;
    event.preventDefault();
    field.blur();
    tell({ pasted: text });
  });
  return field;
}
