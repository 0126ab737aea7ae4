about: Bundle JavaScript
effects: [run-project-code]
tags: [build]
touches: {".": read}
switches: --version -h|--help --bundle --minify --minify-syntax --minify-whitespace --splitting --keep-names
options: --format? --platform? --target? --sourcemap? --packages? --jsx? --log-level? --analyze? --tree-shaking? --global-name?
flags:
  --outfile: {value: write, optional: true}
  --outdir: {value: write, optional: true}
  --metafile: {value: write, optional: true}
  --tsconfig: {value: read, optional: true}
  --watch: {clears: [build]}
operands: [read...]
when:
  - {operand: '=', unknown: uncatalogued}
examples:
  esbuild src/a.ts --bundle --outfile=dist/a.js: run-project-code write tag:build write:dist/a.js
