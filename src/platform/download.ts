import contentDisposition from "content-disposition";

/** A response that the browser saves, and never shows or runs, whatever the file holds. */
export function asDownload(file: File): Response {
  const fallback = file.name.replace(/[^ -~]/g, "_");
  return new Response(file, {
    headers: {
      "content-type": file.type,
      "content-disposition": contentDisposition(file.name, { fallback }),
      "content-security-policy": "default-src 'none'; frame-ancestors 'none'; sandbox",
    },
  });
}
