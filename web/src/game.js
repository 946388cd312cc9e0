// Tells the game what has happened on the page.

import { receive } from "./shannon.js";

/** @typedef {{widget: string} | {edge: number} | {vertex: number} | {spot: number} | {words: number}} Target */
/** @typedef {{pressed: Target} | {focused: Target} | {typed: [Target, string]}} Handled */
/** @typedef {"down" | "move" | "up" | "gone"} Phase */
/**
 * `Input` in `src/app/web/input.rs` is its twin.
 * @typedef {{key: {key: string, code: string, isDown: boolean, shift: boolean, command: boolean}}
 *   | {mouse: {phase: Phase, at: number[], button: number}}
 *   | {finger: {phase: Phase, at: number[], id: number, isFirst: boolean}}
 *   | {wheel: {by: number[], isInLines: boolean}}} Input
 */
/**
 * `PageEvent` in `src/app/web/inbox.rs` is its twin.
 * @typedef {{open: {fragment: string, bookmark?: string}}
 *   | {input: Input}
 *   | {systemLook: {dark: boolean, reducedMotion: boolean}}
 *   | {back: number}
 *   | {pasted: string}
 *   | "notGiven"
 *   | "fileTooLarge"
 *   | {fileUnreadable: string}
 *   | "storageChanged"
 *   | {displaced: [string, string]}
 *   | {storageFailed: string}
 *   | {fullScreen: boolean}
 *   | {handled: Handled}} PageEvent
 */

/** @param {PageEvent} news */
export function tell(news) {
  // Half of a surrogate pair, as in a text that was cut, is not UTF-8.
  receive(JSON.stringify(news, (_, it) => (typeof it === "string" ? it.replace(/\p{Surrogate}/gu, "\uFFFD") : it)));
}
