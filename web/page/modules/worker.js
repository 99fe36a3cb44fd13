// Downloads and gunzips bundles, which it can do while starting Python holds the main thread.

import { transfer } from "./transfer.js";

/** @param {Response} bundle */
function gunzip(bundle) {
  return new Response(bundle.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

self.onmessage = async ({ data: file, ports: [reply] }) => {
  try {
    const zip = await transfer(file, (bytes) => reply.postMessage({ bytes }), gunzip);
    reply.postMessage({ zip }, [zip]);
  } catch (error) {
    reply.postMessage({ failure: error instanceof Error ? error.message : String(error) });
  }
};
