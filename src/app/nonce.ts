import { createContext } from "react";

/** The Content-Security-Policy's nonce for this document. */
export const NonceContext = createContext("");
