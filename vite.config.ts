import { reactRouter } from "@react-router/dev/vite";
import tailwindcss from "@tailwindcss/vite";
import { defineConfig, type Plugin } from "vite";

/**
 * Sonner adds a <style> element without a nonce as it loads, which the Content-Security-Policy
 * refuses. The portal's stylesheet imports the same rules instead.
 */
const sonnerWithoutInlineStyles: Plugin = {
  name: "sonner-without-inline-styles",
  transform: {
    filter: { id: /node_modules\/sonner\/dist\/index\.mjs/ },
    handler: (code) => ({ code: code.replace(/^__insertCSS\(.*$/m, ""), map: null }),
  },
};

export default defineConfig({
  plugins: [tailwindcss(), reactRouter(), sonnerWithoutInlineStyles],
  resolve: { tsconfigPaths: true },
  cacheDir: ".cache/vite",
  // The policy allows no data: scripts or fonts, so nothing may be inlined as one.
  build: { assetsInlineLimit: 0 },
});
