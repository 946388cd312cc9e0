// What wasm-bindgen generates from the workers' module.
export default function initialise(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function serve(name: string, request: string): string;
