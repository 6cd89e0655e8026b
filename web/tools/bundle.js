// Usage: node bundle.js CATALOG. Prints the bundled scripts and styles as JSON, by file name.
import { basename } from "node:path";
import { build } from "esbuild";

const { outputFiles } = await build({
  entryPoints: [
    "js/main.js",
    "js/runtime/worker.js",
    "js/transport/pairing/pairing.js",
    "js/offline/sw.js",
    "js/offline/load-fallback.js",
    "css/main.css",
  ],
  alias: { catalog: process.argv[2] },
  external: ["node:*", "ws"],
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome112", "firefox121", "safari16.4"],
  outdir: "out",
  write: false,
});
console.log(JSON.stringify(Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text]))));
