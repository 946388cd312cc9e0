// What wasm-bindgen generates from the page's module.
export default function initialise(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function start(site: string, typeface: Uint8Array, hasShareSheet: boolean): void;
export function drawFrame(): boolean;
export function receive(news: string): void;
export function receiveFile(name: string, bytes: Uint8Array): void;
export function largestFile(): number;
