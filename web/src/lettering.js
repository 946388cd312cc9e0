// Sets the texts that have letters which the game's typeface lacks.

/**
 * `Lettered` in `src/app/web/lettering.rs` is its twin.
 * @typedef {object} Lettered
 * @property {string} text
 * @property {number[]} place
 * @property {number[]} clip
 * @property {number} size
 * @property {number} weight
 * @property {string} colour
 * @property {"left" | "center" | "right"} align
 * @property {number} rows
 * @property {boolean} isCut
 */

/** No font has it, so it shows how the system draws a letter that it lacks. */
const NO_LETTER = "\u{10FFFD}";
const SAMPLE_SIDE = 24;

/** @param {Lettered} lettered */
function set({ text, place: [left, top, right, bottom], clip, size, weight, colour, align, rows, isCut }) {
  const frame = document.createElement("div");
  frame.style.clipPath = `inset(${clip[1]}px calc(100% - ${clip[2]}px) calc(100% - ${clip[3]}px) ${clip[0]}px)`;
  const words = frame.appendChild(Object.assign(document.createElement("p"), { textContent: text }));
  words.className = rows > 1 ? "wrapped" : isCut ? "cut" : "whole";
  Object.assign(words.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${right - left}px`,
    font: `${weight} ${size}px/${(bottom - top) / rows}px Inter, system-ui, sans-serif`,
    color: colour,
    textAlign: align,
    justifyContent: align,
    webkitLineClamp: isCut ? String(rows) : "",
  });
  return frame;
}

/** @param {ArrayBuffer} typeface */
export function watchLettering(typeface) {
  const layer = /** @type {HTMLElement} */ (document.getElementById("lettering"));
  document.fonts.add(new FontFace("Inter", typeface, { weight: "100 900" }));
  /** @type {Map<string, string>} */
  const looks = new Map();

  /** @param {string} letter */
  function lookOf(letter) {
    if (!looks.has(letter)) {
      const sample = Object.assign(document.createElement("canvas"), { width: SAMPLE_SIDE, height: SAMPLE_SIDE });
      const pen = /** @type {CanvasRenderingContext2D} */ (sample.getContext("2d"));
      pen.font = "16px system-ui, sans-serif";
      pen.fillText(letter, 2, 18);
      looks.set(letter, sample.toDataURL());
    }
    return looks.get(letter);
  }

  return {
    /** @param {string} texts */
    show: (texts) => layer.replaceChildren(...JSON.parse(texts).map(set)),

    /** @param {string} letters */
    canDraw: (letters) => [...letters].every((letter) => lookOf(letter) !== lookOf(NO_LETTER)),
  };
}
