const isPageData = (input: RequestInfo | URL) =>
  input instanceof URL && input.pathname.endsWith(".data");

/**
 * Gives the router a page's data only once all of it has arrived.
 *
 * The router acts on the first line of a reply and goes on reading, with nothing to catch a failure.
 * A redirect, a reload or a dropped connection before the reply's end would then be an uncaught
 * error. No loader streams, so waiting costs nothing. The router takes no `fetch` of ours.
 */
export function loadPageDataWhole(): void {
  const send = window.fetch.bind(window);
  window.fetch = async (input, init) => {
    const response = await send(input, init);
    if (!isPageData(input) || !response.body) return response;
    const body = await response.arrayBuffer();
    return new Response(body.byteLength > 0 ? body : null, response);
  };
}
