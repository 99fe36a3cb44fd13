// Downloads and decompresses bundles, which it can do while starting Python holds the main thread.

import { XzReadableStream } from "xz-decompress";
import { transfer } from "./transfer.js";

/** @param {Response} bundle */
function gunzip(bundle) {
  return new Response(bundle.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * It waits for the whole file, because the decoder takes one stream at a time.
 * @param {Response} bundle
 */
async function unxz(bundle) {
  return new Response(new XzReadableStream((await bundle.blob()).stream())).arrayBuffer();
}

self.onmessage = async ({ data: file, ports: [reply] }) => {
  try {
    const read = file.isXz ? unxz : gunzip;
    const zip = await transfer(file, (bytes) => reply.postMessage({ bytes }), read);
    reply.postMessage({ zip }, [zip]);
  } catch (error) {
    reply.postMessage({ failure: error instanceof Error ? error.message : String(error) });
  }
};
