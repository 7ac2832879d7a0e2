// A table's code, as people type it, paste it and are told where to type it.

/**
 * The id of the table that a code, a link or a message with a link in it stands for.
 * @param {string} text
 * @returns {string} empty if there is none
 */
export function tableIn(text) {
  const plain = text.normalize("NFKC").toLowerCase();
  const linked = plain.match(/(?:#|%23)([a-z\d]+(?:-[a-z\d]+)*)/)?.[1];
  const id = (linked ?? plain).replace(/[\s\p{Pd}\p{Cf}]|^\p{P}+|\p{P}+$/gu, "");
  return /^[a-z\d]{1,40}$/.test(id) ? id : "";
}

/**
 * The front page that a link belongs to, as short as a browser will take it.
 * @param {string} link
 */
export const addressOf = (link) => link.replace(/^https?:\/\/|\/?#.*$/g, "");

/**
 * Whether two spellings are one name to the table.
 * @param {string} one
 * @param {string} other
 */
export function sameName(one, other) {
  /** @param {string} name */
  const folded = (name) => name.normalize().trim().replace(/\s+/g, " ").toUpperCase();
  return folded(one) === folded(other);
}
