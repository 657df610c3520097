const letters = (text: string) => text.toLowerCase().replace(/\P{L}/gu, "");

/**
 * A story stays an example until both the person and her words are the owner's own. There is no
 * switch, so an invented story cannot be passed off as true by mistake.
 */
export function markExamples<Words extends string, Story extends Record<"name" | Words, string>>(
  stories: Story[],
  examples: Story[],
  words: Words,
) {
  return stories.map((story) => ({
    ...story,
    isExample: examples.some(
      (example) =>
        letters(example.name) === letters(story.name) ||
        letters(example[words]) === letters(story[words]),
    ),
  }));
}
