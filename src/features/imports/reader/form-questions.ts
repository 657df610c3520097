// A form's export has its questions for column names. These patterns are over `plainWords`.
const opening =
  /^(?:q?\d+ )?(?:(?:and|so|first|finally|lastly|please) )*(?:(?:what|which)(?:s| is| are)?|how (?:many|much)|(?:can|could|may) (?:we|i) (?:have|get)|enter|provide|type|share|confirm|(?:tell|give) (?:us|me)|(?=your ))/;
const qualities = /\b(?:your|the|an?|best|preferred|good|current|biggest|approximate|average)\b/g;
const closing =
  / (?:called|please|here|is|(?:should|can|may) (?:we|i)\b.*|(?:do|would) you (?:need|want|like|prefer|use)\b.*|are you in|(?:to|for us to) (?:reach|contact|call|use)\b.*|for you)$/;

/** What a question asks for: "what is the name of your business" gives "business name". */
export function subjectOf(words: string): string | null {
  if (!opening.test(words)) return null;
  if (/^what (?:should|can|may|do) (?:we|i) call you$/.test(words)) return "name";
  return words
    .replace(opening, "")
    .replace(closing, "")
    .replace(closing, "")
    .replace(qualities, "")
    .replace(/ +/g, " ")
    .trim()
    .replace(/^name of (.+)/, "$1 name")
    .replace(/\b(company|business)s\b/, "$1");
}
