// Keeps a pack's pixels in a quarter of the memory, in a form that is quick to read any part of.
//
// It is LZ77 on words of four bytes: one pixel, or four indexed ones. Each step is a code and then
// some fresh words. The code says how many, and then how many to repeat from how far back.

const WORD_BYTES = 4;
const DISTANCE_BITS = 13;
const REPEAT_BITS = 10;
const FRESH_BITS = 32 - DISTANCE_BITS - REPEAT_BITS;
const MOST_REPEATED = 2 ** REPEAT_BITS - 1;
const MOST_FRESH = 2 ** FRESH_BITS - 1;
/** Fewer would not pay for their code. */
const LEAST_REPEATED = 2;

/** Each block is coded by itself, so that reading can start at any of them. */
const BLOCK_WORDS = 2 ** DISTANCE_BITS;
const BLOCK_BYTES = BLOCK_WORDS * WORD_BYTES;
const MOST_CODES_IN_BLOCK = BLOCK_WORDS + Math.ceil(BLOCK_WORDS / MOST_FRESH);

const HASH_BITS = 12;
const HASH_MULTIPLIER = 0x9e3779b1;

/**
 * @typedef {object} Compact
 * @property {number} length in bytes, once expanded
 * @property {Int32Array<ArrayBuffer>} codes
 * @property {Uint32Array<ArrayBuffer>} blockStarts where in `codes` each block begins
 */

const words = new Int32Array(BLOCK_WORDS);
const blockBytes = new Uint8Array(words.buffer);
/** Where in the block each pair of words last began, by its hash. */
const lastSeen = new Uint16Array(2 ** HASH_BITS);

/**
 * @param {Uint8Array} bytes
 * @returns {Compact}
 */
export function compact(bytes) {
  const blockStarts = new Uint32Array(Math.ceil(bytes.length / BLOCK_BYTES));
  const room = new Int32Array(blockStarts.length * MOST_CODES_IN_BLOCK);
  let used = 0;
  for (let block = 0; block < blockStarts.length; block++) {
    blockBytes.set(bytes.subarray(block * BLOCK_BYTES, (block + 1) * BLOCK_BYTES));
    blockStarts[block] = used;
    used = codeBlock(room, used);
  }
  const codes = room.slice(0, used);
  release(room.buffer);
  return { length: bytes.length, codes, blockStarts };
}

/**
 * Fills as much of `into` as there are bytes for, and says how much that is.
 * @param {Compact} file
 * @param {number} position of the first byte wanted
 * @param {Int8Array | Uint8Array} into
 */
export function expand({ length, codes, blockStarts }, position, into) {
  const count = Math.max(0, Math.min(into.length, length - position));
  for (let done = 0; done < count; ) {
    expandBlock(codes, blockStarts[Math.floor((position + done) / BLOCK_BYTES)]);
    const skipped = (position + done) % BLOCK_BYTES;
    const wanted = blockBytes.subarray(skipped, skipped + count - done);
    into.set(wanted, done);
    done += wanted.length;
  }
  return count;
}

/**
 * Frees it now. Left to the collector, every pack's raw pixels would be in memory at once.
 * @param {ArrayBuffer} buffer
 */
export function release(buffer) {
  buffer.transfer?.(0);
}

/**
 * Gives where the block's codes end.
 * @param {Int32Array} codes
 * @param {number} at
 */
function codeBlock(codes, at) {
  lastSeen.fill(0);
  for (let done = 0; done < BLOCK_WORDS; ) {
    const codeAt = at++;
    let [fresh, repeated, distance] = [0, 0, 0];
    while (done < BLOCK_WORDS && fresh < MOST_FRESH) {
      distance = distanceToLikeness(done);
      repeated = distance && countRepeated(done, distance);
      if (repeated) break;
      codes[at++] = words[done++];
      fresh++;
    }
    codes[codeAt] = (((fresh << REPEAT_BITS) | repeated) << DISTANCE_BITS) | distance;
    done += repeated;
  }
  return at;
}

/**
 * How far back the same two words may have been, or 0.
 * @param {number} at
 */
function distanceToLikeness(at) {
  if (at + 1 === BLOCK_WORDS) return 0;
  const pair = Math.imul(words[at], HASH_MULTIPLIER) ^ words[at + 1];
  const hash = Math.imul(pair, HASH_MULTIPLIER) >>> (32 - HASH_BITS);
  const distance = at - lastSeen[hash];
  lastSeen[hash] = at;
  return distance;
}

/**
 * @param {number} at
 * @param {number} distance
 */
function countRepeated(at, distance) {
  const most = Math.min(MOST_REPEATED, BLOCK_WORDS - at);
  let count = 0;
  while (count < most && words[at + count] === words[at + count - distance]) count++;
  return count < LEAST_REPEATED ? 0 : count;
}

/**
 * @param {Int32Array} codes
 * @param {number} at
 */
function expandBlock(codes, at) {
  for (let done = 0; done < BLOCK_WORDS; ) {
    const code = codes[at++];
    const freshEnd = done + (code >>> (REPEAT_BITS + DISTANCE_BITS));
    const end = freshEnd + ((code >>> DISTANCE_BITS) & MOST_REPEATED);
    const distance = code & (BLOCK_WORDS - 1);
    for (; done < freshEnd; done++) words[done] = codes[at++];
    for (; done < end; done++) words[done] = words[done - distance];
  }
}
