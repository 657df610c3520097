import figtree from "../../../fonts/figtree.woff2";
import frauncesItalic from "../../../fonts/fraunces-italic.woff2";
import fraunces from "../../../fonts/fraunces.woff2";

/** For a route's `links`: the fonts then arrive with the stylesheet, and text does not reflow. */
export const fontLinks = [fraunces, frauncesItalic, figtree].map(
  (href) =>
    ({ rel: "preload", as: "font", type: "font/woff2", crossOrigin: "anonymous", href }) as const,
);
