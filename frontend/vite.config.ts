import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vitest/config";

/** Writes a compressed copy of each text file beside it, so that the server compresses nothing. */
const compressedCopies: Plugin = {
  name: "compressed-copies",
  writeBundle({ dir = "dist" }) {
    for (const name of readdirSync(dir, { recursive: true, encoding: "utf8" })) {
      if (!/\.(js|css|svg|json|webmanifest|txt)$/.test(name)) continue;
      const file = join(dir, name);
      const text = readFileSync(file);
      writeFileSync(`${file}.br`, brotliCompressSync(text));
      writeFileSync(`${file}.gz`, gzipSync(text, { level: 9 }));
    }
  },
};

export default defineConfig({
  // Every address is relative, so one build serves under any path prefix.
  base: "./",
  plugins: [compressedCopies],
  build: {
    target: ["es2022", "safari16.4"],
    // The Content-Security-Policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: {
      polyfill: false,
      // Vite leaves out the link of a part that is one file. The browser tests see by the links what is on its way.
      resolveDependencies: (file, files, { hostType }) =>
        hostType === "js" && !files.length ? [file] : files,
    },
    // Every file costs 0.7 KB of headers and compresses alone, so what is fetched together stays together.
    rolldownOptions: {
      // On a slow machine this would greet the host with a table of timings.
      checks: { bundlerTimings: false },
      output: {
        codeSplitting: {
          groups: [
            { name: "page", tags: ["$initial"] },
            { name: "home", test: /src\/screens\/home\/Home\.tsx$/ },
            { name: "table", test: /src\/app\/(features\.ts|TableScreen\.tsx)$/ },
          ],
        },
      },
    },
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } } },
  test: { include: ["src/**/*.test.{ts,tsx}"], setupFiles: ["src/app/words/index.ts"] },
});
