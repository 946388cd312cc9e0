// Files and the clipboard, in both directions.

import { tell } from "./game.js";
import { largestFile, receiveFile } from "./shannon.js";

/** @param {File[]} files Handed over all at once, which tells the game that they go together. */
async function open(files) {
  if (files.reduce((bytes, file) => bytes + file.size, 0) > largestFile()) return tell("fileTooLarge");
  try {
    const contents = await Promise.all(files.map((file) => file.arrayBuffer()));
    files.forEach((file, index) => receiveFile(file.name, new Uint8Array(contents[index])));
  } catch (error) {
    tell({ fileUnreadable: String(error) });
  }
}

/** @param {DataTransfer | null} transfer */
function takeIn(transfer) {
  const [file, text] = [transfer?.files[0], transfer?.getData("text/plain")];
  // A spreadsheet offers its cells both as text and as a picture.
  if (text && !(file && text.includes(file.name))) tell({ pasted: text });
  else if (transfer && file) open([...transfer.files]);
}

/** @param {string} text */
function offerByHand(text) {
  const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
  const field = /** @type {HTMLTextAreaElement} */ (dialog.querySelector("textarea"));
  field.value = text;
  if (!dialog.open) dialog.showModal();
  field.select();
  tell("notGiven");
}

/** @param {string} text */
function copyTheOldWay(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  if (!document.execCommand("copy")) offerByHand(text);
  document.removeEventListener("copy", fill);
}

/**
 * A page on plain HTTP, as on a school's own server, has only the old way.
 * @param {string} text
 */
function copy(text) {
  if (navigator.clipboard) navigator.clipboard.writeText(text).catch(() => copyTheOldWay(text));
  else copyTheOldWay(text);
}

/** @param {string} text */
function share(text) {
  navigator.share({ text }).catch((error) => (error.name === "AbortError" ? tell("notGiven") : offerByHand(text)));
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser may ask the player first, and fetch it only then.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}

export function watchFiles() {
  const chooser = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });
  document.body.append(chooser);
  chooser.addEventListener("change", async () => {
    if (chooser.files?.length) await open([...chooser.files]);
    // Or choosing the same file again would be no change.
    chooser.value = "";
  });

  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    takeIn(event.dataTransfer);
  });
  document.addEventListener("paste", (event) => {
    if (!(event.target instanceof Element && event.target.closest("input, dialog"))) takeIn(event.clipboardData);
  });

  return { choose: () => chooser.click(), copy, share, download };
}
