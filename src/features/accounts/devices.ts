// In each list the more particular name comes first: Edge also calls itself Chrome and Safari.
const browsers = {
  Edge: /Edg/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const systems = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  Mac: /Mac OS/,
  Chromebook: /CrOS/,
  Linux: /Linux/,
};

/** "Safari on iPhone", from what the browser says of itself. */
export function describeDevice(userAgent: string) {
  const first = (signs: Record<string, RegExp>) =>
    Object.entries(signs).find(([, sign]) => sign.test(userAgent))?.[0];
  const device = [first(browsers), first(systems)].filter(Boolean).join(" on ");
  return {
    device: device || "A script or an unknown browser",
    isPhone: userAgent.includes("Mobile"),
  };
}
