// Writes a Brotli and a gzip copy beside each text asset, so that no request pays for compression.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";

const folder = "build/client/assets";

for (const name of readdirSync(folder).filter((name) => /\.(js|css|svg)$/.test(name))) {
  const path = join(folder, name);
  const content = readFileSync(path);
  writeFileSync(`${path}.br`, brotliCompressSync(content));
  writeFileSync(`${path}.gz`, gzipSync(content, { level: 9 }));
}
