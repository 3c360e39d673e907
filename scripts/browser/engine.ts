// Starts the worker's wasm. It reports download progress to the page, so that a slow download is
// not mistaken for a worker that has stopped.

/** The URL of the worker's wasm, defined by the build. */
declare const WASM: string;
/** Defined by wasm-bindgen's script, which the build puts before this one. */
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

// A rejected promise would not reach the page's error handler, but a reported error does.
start().catch(reportError);

export {};
