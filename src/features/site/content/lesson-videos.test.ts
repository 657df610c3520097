import { expect, test } from "vitest";
import { videoAt } from "~/platform/video";

const youTube = "https://www.youtube-nocookie.com/embed/abcDEF123_-?autoplay=1";
const loomId = "0123456789abcdef0123456789abcdef";

test.each([
  ["https://www.youtube.com/watch?v=abcDEF123_-&list=x", youTube],
  ["https://m.youtube.com/shorts/abcDEF123_-", youTube],
  ["https://youtu.be/abcDEF123_-?si=x&t=42s", `${youTube}&start=42`],
  ["https://vimeo.com/1234?share=copy", "https://player.vimeo.com/video/1234?autoplay=1&dnt=1"],
  ["https://vimeo.com/1234/9f8e", "https://player.vimeo.com/video/1234?autoplay=1&dnt=1&h=9f8e"],
  [`https://www.loom.com/share/${loomId}?sid=1`, `https://www.loom.com/embed/${loomId}?autoplay=1`],
  ["https://files.example.com/One.MP4?v=2", "https://files.example.com/One.MP4?v=2"],
])("%s plays as %s", (address, playerUrl) => {
  expect(videoAt(address)?.playerUrl).toBe(playerUrl);
});

test.each([
  "",
  "my video",
  "https://www.youtube.com/@channel",
  "https://notyoutube.com/watch?v=abcDEF123_-",
  "http://files.example.com/one.mp4",
  "https://example.com/lesson",
])("%j is no video", (address) => {
  expect(videoAt(address)).toBeNull();
});
