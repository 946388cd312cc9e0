// A static host on loopback, which keeps the site in a folder of its own, as GitHub Pages does.

import { once } from "node:events";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";
import { gzipSync } from "node:zlib";

const FOLDER = "/class/shannon/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

function builtFiles(site) {
  if (!site) throw new Error("SHANNON_SITE must name a built site; scripts/test --web sees to that");
  const names = readdirSync(site, { recursive: true }).filter((name) => statSync(join(site, name)).isFile());
  return new Map(names.map((name) => [name.replaceAll(sep, "/"), readFileSync(join(site, name))]));
}

export class Site {
  files;
  #server = createServer((request, response) => this.#answer(request, response));
  #zipped;

  static async start({ folder = process.env.SHANNON_SITE, gzip = false } = {}) {
    const site = new Site();
    site.files = builtFiles(folder);
    if (gzip) site.#zipped = new Map([...site.files].map(([name, content]) => [name, gzipSync(content)]));
    await once(site.#server.listen(0, "127.0.0.1"), "listening");
    site.url = `http://127.0.0.1:${site.#server.address().port}${FOLDER}`;
    return site;
  }

  /** The folder that holds this version's program. */
  get version() {
    return this.files.get("index.html").toString().match(/game-\w+/)[0];
  }

  /** Replaces the site with a version of another name. No file of the old one stays. */
  publish(version) {
    const old = this.version;
    const renamed = [...this.files].map(([name, content]) => {
      const namesFolder = ["index.html", "service-worker.js"].includes(name);
      return [name.replace(old, version), namesFolder ? content.toString().replaceAll(old, version) : content];
    });
    this.files = new Map(renamed);
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  #answer(request, response) {
    const path = new URL(request.url, this.url).pathname;
    const name = path.slice(FOLDER.length) || "index.html";
    if (!path.startsWith(FOLDER) || !this.files.has(name)) return response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "text/plain");
    if (this.#zipped) response.setHeader("Content-Encoding", "gzip").setHeader("Cache-Control", "max-age=600");
    response.end((this.#zipped ?? this.files).get(name));
  }
}
