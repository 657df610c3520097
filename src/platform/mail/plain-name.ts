const ONE_WORD = /^\p{L}[\p{L}\p{M}]{0,19}(['’-][\p{L}\p{M}]{1,20})?$/u;
/** These scripts put no spaces between words, so one "word" of them can be a sentence. */
const UNSPACED_SENTENCE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}].{6}/u;

/**
 * All that mail to a client or a guest may repeat of a name: its first word, if that is plain.
 * Anyone can type a stranger's address into a form, with a message for the stranger as the name.
 */
export function plainName(name: string): string {
  const [word = ""] = name.trim().split(/\s/, 1);
  return ONE_WORD.test(word) && !UNSPACED_SENTENCE.test(word) ? word : "";
}

/** "Hello Nora", or "Hello". */
export const helloTo = (name: string) => `Hello ${plainName(name)}`.trimEnd();
