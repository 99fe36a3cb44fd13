// One download, counted as it arrives. The page and its worker both use this.

/**
 * Gives what `read` makes of the response, provided that all of the file arrives.
 * @template Content
 * @param {Download} file
 * @param {(bytes: number) => void} onBytes
 * @param {(response: Response) => Promise<Content>} read
 */
export async function transfer(file, onBytes, read) {
  const response = await fetch(file.url);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  const counting = count(response.clone(), file, onBytes);
  // If both fail, the count's message is the clearer.
  const reading = read(response).catch((error) => counting.then(() => Promise.reject(error)));
  return (await Promise.all([counting, reading]))[1];
}

/**
 * @param {Response} response
 * @param {Download} file
 * @param {(bytes: number) => void} onBytes
 */
async function count(response, file, onBytes) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  let bytes = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    bytes += chunk.value.length;
    onBytes(chunk.value.length);
  }
  if (bytes !== file.bytes) throw new Error(`It has ${bytes} bytes, not ${file.bytes}.`);
}
