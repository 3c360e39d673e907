// Starts the worker's wasm, and fetches its data files. It reports download progress to the page, so
// that a slow download is not mistaken for a worker that has stopped.

/** The build defines the URL of the worker's wasm, and the URL of each data file by its name. */
declare const WASM: string;
declare const DATA_FILES: Record<string, string>;
/** Defined by wasm-bindgen's script, which the build puts before this one. */
declare function wasm_bindgen(options: { module_or_path: Response }): Promise<unknown>;

async function download(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} did not load`);
  const reporter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      postMessage(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(reporter), response);
}

async function mancalaFetchData(name: string): Promise<ArrayBuffer> {
  return (await download(DATA_FILES[name] ?? name)).arrayBuffer();
}

const channel = new MessageChannel();

/** Yields to the event loop. A timer has a minimum delay, so a pause of zero uses a message. */
function mancalaPause(milliseconds: number): Promise<unknown> {
  return new Promise((resolve) => {
    if (milliseconds > 0) {
      setTimeout(resolve, milliseconds);
    } else {
      channel.port1.onmessage = resolve;
      channel.port2.postMessage(null);
    }
  });
}

Object.assign(globalThis, { mancalaFetchData, mancalaPause });
// A rejected promise would not reach the page's error handler, but a reported error does.
download(WASM)
  .then((wasm) => wasm_bindgen({ module_or_path: wasm }))
  .catch(reportError);

export {};
