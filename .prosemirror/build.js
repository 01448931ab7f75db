// Writes static/vendor/prosemirror: the bundle, and the version and licence of each package in it. Run by `make editor`.

import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const FOLDER = "../static/vendor/prosemirror";

const { metafile } = await build({
  entryPoints: ["exports.js"],
  outfile: `${FOLDER}/prosemirror.js`,
  bundle: true,
  format: "esm",
  minify: true,
  target: "es2022",
  metafile: true,
});

const names = new Set(Object.keys(metafile.inputs).flatMap((path) => /^node_modules\/([^/]+)/.exec(path)?.[1] ?? []));
const packages = [...names].sort().map((name) => {
  const read = (file) => readFileSync(`node_modules/${name}/${file}`, "utf8").trim();
  return { title: `${name} ${JSON.parse(read("package.json")).version}`, licence: read("LICENSE") };
});

const titles = packages.map(({ title }) => `    ${title}\n`).join("");
writeFileSync(`${FOLDER}/README`, `ProseMirror, bundled by \`make editor\` from these npm packages:\n\n${titles}`);
writeFileSync(`${FOLDER}/LICENSE`, packages.map(({ title, licence }) => `== ${title} ==\n\n${licence}\n`).join("\n"));
