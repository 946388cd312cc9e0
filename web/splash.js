// The page until the game draws, and again if the game fails. It is part of index.html, so that it
// can report the failure of any other download.
"use strict";

/** @typedef {"no-wasm" | "no-webgl" | "no-server" | "no-download" | "lost-graphics" | "crashed"} Failure */
/** @typedef {{language: string, dark: boolean, followsSystem: boolean}} SplashLook */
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
    const dark = matchMedia("(prefers-color-scheme: dark)").matches;
    const usual = { language: wanted.find((it) => known.includes(it)) ?? "en", dark, followsSystem: true };
    try {
      const kept = { ...usual, ...JSON.parse(localStorage.getItem(LOOK_KEY) ?? "{}") };
      return kept.followsSystem ? { ...kept, dark } : kept;
    } catch {
      return usual;
    }
  }

  /** @type {Splash} */
  const splash = {
    keepLook({ language, dark, followsSystem }) {
      wear({ language, dark, followsSystem });
      try {
        localStorage.setItem(LOOK_KEY, JSON.stringify({ language, dark, followsSystem }));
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
      for (const id of ["loading", "mirror", "lettering"]) element(id).hidden = true;
      element("start-over").hidden = failure !== "crashed";
      element("cause").textContent = String(cause);
      element("reload").focus();
    },
  };

  /** @param {string} file Of this version. */
  async function download(file) {
    const response = await fetch(`${document.body.dataset.folder}/${file}`);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return response;
  }

  /**
   * Compiles a module as it arrives. Its size comes with the page, since a server that compresses
   * does not tell it.
   * @param {string} file
   * @param {number} size
   * @returns {Promise<WebAssembly.Module>}
   */
  async function compile(file, size) {
    const response = await download(file);
    const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
    let received = 0;
    const counter = new TransformStream({
      transform(part, onward) {
        received += part.length;
        bar.value = Math.max(bar.value, received / size);
        onward.enqueue(part);
      },
      flush() {
        if (received !== size) throw new Error(`${received} / ${size}`);
      },
    });
    // Not every host names the type, without which a browser will not compile a stream.
    const headers = { "Content-Type": "application/wasm" };
    return WebAssembly.compileStreaming(new Response(response.body?.pipeThrough(counter), { headers }));
  }

  async function load() {
    if (location.protocol === "file:") return splash.fail("no-server");
    if (!globalThis.WebAssembly?.compileStreaming) return splash.fail("no-wasm");
    element("loading").hidden = false;
    const { folder, pageBytes, workerBytes } = document.body.dataset;
    /** @param {unknown} error */
    const giveUp = (error) => splash.fail(error instanceof WebAssembly.CompileError ? "no-wasm" : "no-download", error);
    /** @type {Promise<[typeof import("./src/main.js"), WebAssembly.Module, ArrayBuffer]>} */
    const first = Promise.all([
      import(`./${folder}/main.js`),
      compile("shannon_bg.wasm", Number(pageBytes)),
      download("inter.ttf").then((it) => it.arrayBuffer()),
    ]);
    // Slow to make, so the downloads begin first.
    const graphics = document.querySelector("canvas")?.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    if (!graphics) splash.fail("no-webgl");
    const arrived = await first.catch(giveUp);
    if (!arrived || !graphics) return;
    const [main, module, typeface] = arrived;
    /** @returns {Promise<WebAssembly.Module>} */
    const fetchWorkerModule = () =>
      new Promise((resolve) => compile("shannon_worker_bg.wasm", Number(workerBytes)).then(resolve, giveUp));
    main.run({ module, typeface, fetchWorkerModule }, splash).catch((error) => splash.fail("crashed", error));
  }

  element("reload").onclick = () => location.reload();
  element("start-over").onclick = () => {
    history.replaceState(null, "", location.pathname);
    location.reload();
  };
  wear(firstLook());
  load();
})();
