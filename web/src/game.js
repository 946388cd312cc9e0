// Tells the game what has happened on the page.

import { receive } from "./shannon.js";

/** @typedef {{widget: string} | {edge: number} | {vertex: number}} Target */
/** @typedef {{pressed: Target} | {focused: Target} | {typed: [Target, string]}} Handled */
/**
 * `PageEvent` in `src/app/web/inbox.rs` is its twin.
 * @typedef {{open: {fragment: string, bookmark?: string}}
 *   | {back: number}
 *   | {pasted: string}
 *   | "copyFailed"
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
