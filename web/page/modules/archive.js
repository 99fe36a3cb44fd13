// Reads the build's own archives: pygbag's .apk, which is a zip, and bundles, which are gzipped zips.

const ENTRY_SIGNATURE = 0x04034b50;
const HEADER_BYTES = 30;
const STORED = 0;

/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files */

/**
 * @param {Response} response
 * @param {CompressionFormat} format
 */
export async function inflate(response, format) {
  const inflated = response.body?.pipeThrough(new DecompressionStream(format));
  return new Uint8Array(await new Response(inflated).arrayBuffer());
}

/**
 * @param {Uint8Array<ArrayBuffer>} zip
 * @returns {Promise<Files>}
 */
export async function unzip(zip) {
  const fields = new DataView(zip.buffer, zip.byteOffset, zip.length);
  if (fields.getUint32(0, true) !== ENTRY_SIGNATURE) throw new Error("It is not an archive.");
  /** @type {Files} */
  const files = new Map();
  const inflating = [];
  let at = 0;
  while (fields.getUint32(at, true) === ENTRY_SIGNATURE) {
    const nameEnd = at + HEADER_BYTES + fields.getUint16(at + 26, true);
    const start = nameEnd + fields.getUint16(at + 28, true);
    const end = start + fields.getUint32(at + 18, true);
    const name = new TextDecoder().decode(zip.subarray(at + HEADER_BYTES, nameEnd));
    const content = zip.subarray(start, end);
    if (fields.getUint16(at + 8, true) === STORED) {
      files.set(name, content);
    } else {
      inflating.push(inflate(new Response(content), "deflate-raw").then((b) => files.set(name, b)));
    }
    at = end;
  }
  await Promise.all(inflating);
  return files;
}

/** @param {Response} response */
export async function readBundle(response) {
  return unzip(await inflate(response, "gzip"));
}
