// Downloads and decompresses bundles, which it can do while starting Python holds the main thread.

import { XzReadableStream } from "xz-decompress";
import { filesIn } from "./archive.js";
import { compact, release } from "./compact.js";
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

/**
 * Nothing in it is a view of the zip, since one view would keep all of that in memory.
 * @param {ArrayBuffer} zip
 */
function packFilesIn(zip) {
  /** @type {PackFiles} */
  const files = new Map();
  for (const [name, bytes] of filesIn(zip)) {
    files.set(name, name.endsWith(".bgra") ? compact(bytes) : bytes.slice());
  }
  release(zip);
  return files;
}

/** @param {PackFiles} files */
function buffersOf(files) {
  return [...files.values()].map((file) => ("codes" in file ? file.codes : file).buffer);
}

self.onmessage = async ({ data: { file, form }, ports: [reply] }) => {
  try {
    const read = file.isXz ? unxz : gunzip;
    const zip = await transfer(file, (bytes) => reply.postMessage({ bytes }), read);
    if (form === "zip") {
      reply.postMessage({ content: zip }, [zip]);
    } else {
      const files = packFilesIn(zip);
      reply.postMessage({ content: files }, buffersOf(files));
    }
  } catch (error) {
    reply.postMessage({ failure: error instanceof Error ? error.message : String(error) });
  }
};
