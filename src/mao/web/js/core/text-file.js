// A text file, however Notepad saved it, and the place of a line in it.

// As the server counts lines.
const LINE_END = /\r\n|[\n\r\u2028\u2029\x85]/g;

/** @param {Uint8Array} bytes */
function encodingOf(bytes) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without its mark, UTF-16 shows by the empty half of each Latin letter.
  const zeros = [0, 0];
  for (const [at, byte] of bytes.entries()) if (byte === 0) zeros[at % 2]++;
  if (Math.max(...zeros) > bytes.length / 8) return zeros[0] > zeros[1] ? "utf-16be" : "utf-16le";
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return "utf-8";
  } catch {
    return bytes[0] === 0xef && bytes[1] === 0xbb ? "utf-8" : "windows-1252";
  }
}

/** @param {Uint8Array} bytes */
export function decode(bytes) {
  return new TextDecoder(encodingOf(bytes)).decode(bytes).replace(LINE_END, "\n");
}

/**
 * Where the line is that an error names.
 * @param {string} text
 * @param {string} reason
 * @returns {{start: number, end: number} | null}
 */
export function lineNamed(text, reason) {
  const number = Number(/^Line (\d+)\b/.exec(reason)?.[1]);
  const breaks = [...text.matchAll(LINE_END)];
  if (!(number >= 1 && number <= breaks.length + 1)) return null;
  const before = breaks[number - 2];
  const start = before ? before.index + before[0].length : 0;
  return { start, end: breaks[number - 1]?.index ?? text.length };
}
