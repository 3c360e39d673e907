// Starts the worker's wasm, and tells the page as its bytes arrive, so that a slow download is not
// taken for a dead one.

/** Filled in by the build. */
declare const WASM: string;
/** From wasm-bindgen's script, which the build puts before this one. */
declare function wasm_bindgen(options: { module_or_path: Response }): Promise<unknown>;

async function start(): Promise<void> {
  const response = await fetch(WASM);
  const reporter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      postMessage(chunk.length);
      stream.enqueue(chunk);
    },
  });
  await wasm_bindgen({
    module_or_path: new Response(response.body?.pipeThrough(reporter), response),
  });
}

// A rejected promise would not reach the page's error handler, and a reported error does.
start().catch(reportError);

export {};
