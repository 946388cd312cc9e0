// The page until the game draws, and again if the game fails. It is part of index.html, so that it
// can report the failure of any other download.
"use strict";

/** @typedef {"no-wasm" | "no-webgl" | "no-server" | "no-download" | "lost-graphics" | "crashed"} Failure */
/** @typedef {{language: string, dark: boolean}} SplashLook */
/**
 * @typedef {object} Splash
 * @property {(look: SplashLook) => void} keepLook
 * @property {() => void} hide
 * @property {(failure: Failure, cause?: unknown) => void} fail
 */

(() => {
  const LOOK_KEY = "shannon:look";
  let hasFailed = false;

  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** @param {SplashLook} look */
  function wear({ language, dark }) {
    document.documentElement.lang = language;
    document.documentElement.classList.toggle("dark", dark);
    for (const text of document.querySelectorAll("span")) {
      text.hidden = text.lang !== language;
    }
    const paper = getComputedStyle(document.documentElement).getPropertyValue("--paper");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
  }

  /** @returns {SplashLook} */
  function firstLook() {
    const known = Array.from(document.querySelectorAll("span"), (text) => text.lang);
    const wanted = navigator.languages.map((locale) => locale.split("-")[0]);
    const usual = { language: wanted.find((it) => known.includes(it)) ?? "en", dark: false };
    try {
      return { ...usual, ...JSON.parse(localStorage.getItem(LOOK_KEY) ?? "{}") };
    } catch {
      return usual;
    }
  }

  /** @type {Splash} */
  const splash = {
    keepLook({ language, dark }) {
      wear({ language, dark });
      try {
        localStorage.setItem(LOOK_KEY, JSON.stringify({ language, dark }));
      } catch {
        // The game itself says when it cannot store anything.
      }
    },

    hide() {
      element("splash").hidden = !hasFailed;
    },

    // Only the first failure is shown, since the others follow from it.
    fail(failure, cause = "") {
      if (hasFailed) return;
      hasFailed = true;
      for (const id of ["splash", "failure", failure]) element(id).hidden = false;
      for (const id of ["loading", "mirror"]) element(id).hidden = true;
      element("start-over").hidden = failure !== "crashed";
      element("cause").textContent = String(cause);
      element("reload").focus();
    },
  };

  /**
   * Compiles the module as it arrives. Its size comes with the page, since a server that compresses
   * does not tell it.
   * @param {string} address
   * @returns {Promise<WebAssembly.Module>}
   */
  async function compile(address) {
    const response = await fetch(address);
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const size = Number(document.body.dataset.bytes);
    const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
    let received = 0;
    const counter = new TransformStream({
      transform(part, onward) {
        received += part.length;
        bar.value = received / size;
        onward.enqueue(part);
      },
      flush() {
        if (received !== size) throw new Error(`${received} / ${size}`);
      },
    });
    // Not every host names the type, without which a browser will not compile a stream.
    const headers = { "Content-Type": "application/wasm" };
    return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
  }

  async function load() {
    if (location.protocol === "file:") return splash.fail("no-server");
    if (!globalThis.WebAssembly?.compileStreaming) return splash.fail("no-wasm");
    const options = { alpha: false, antialias: false, depth: false };
    if (!document.querySelector("canvas")?.getContext("webgl2", options)) return splash.fail("no-webgl");

    element("loading").hidden = false;
    const folder = `./${document.body.dataset.folder}`;
    /** @type {Failure} */
    let failure = "no-download";
    try {
      /** @type {[typeof import("./src/main.js"), WebAssembly.Module]} */
      const [main, module] = await Promise.all([import(`${folder}/main.js`), compile(`${folder}/shannon_bg.wasm`)]);
      failure = "crashed";
      await main.run(module, splash);
    } catch (error) {
      splash.fail(error instanceof WebAssembly.CompileError ? "no-wasm" : failure, error);
    }
  }

  element("reload").onclick = () => location.reload();
  element("start-over").onclick = () => {
    history.replaceState(null, "", location.pathname);
    location.reload();
  };
  wear(firstLook());
  load();
})();
