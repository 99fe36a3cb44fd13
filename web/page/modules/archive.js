// Reads the zips inside the bundles that web/bundler/bundles.py writes. Their files are stored,
// not deflated, so each is just a view of the zip.

const ENTRY_SIGNATURE = 0x04034b50;
const HEADER_BYTES = 30;

/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files */

/**
 * @param {ArrayBuffer} zip
 * @returns {Files}
 */
export function filesIn(zip) {
  const fields = new DataView(zip);
  const files = new Map();
  let at = 0;
  while (fields.getUint32(at, true) === ENTRY_SIGNATURE) {
    const size = fields.getUint32(at + 18, true);
    const nameLength = fields.getUint16(at + 26, true);
    const name = new TextDecoder().decode(new Uint8Array(zip, at + HEADER_BYTES, nameLength));
    const start = at + HEADER_BYTES + nameLength;
    files.set(name, new Uint8Array(zip, start, size));
    at = start + size;
  }
  return files;
}
