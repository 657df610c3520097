/** `crypto.randomUUID` is missing from a page that is served without HTTPS. */
export const newRequestId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
