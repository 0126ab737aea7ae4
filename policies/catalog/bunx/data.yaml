about: Run a program from an npm package with Bun, fetching it if the project lacks it
syntax: posix
flags_end_values: true
target: npm
settings: {runs_package: true, unread_variables: [BUN_CONFIG_REGISTRY], unread_files: [bunfig.toml, .bunfig.toml]}
environment: [NODE_ENV, NODE_NO_WARNINGS, NODE_DISABLE_COLORS, DEBUG]
effects: [run-project-code]
tags: [runner]
touches: {".": read}
switches: -b|--bun --no-install --silent --verbose -h|--help --version
flags:
  -p|--package: {value: package, effects: [install]}
operands: [command]
when:
  - {min_operands: 1, effects: [install]}
  - {first_operand: &usual '^(tsc|vue-tsc|svelte-check|eslint|prettier|oxlint|stylelint|markdownlint-cli2|commitlint|cspell|knip|dprint|pyright|jest|vitest|mocha|ava|playwright|cypress|vite|next|nuxt|astro|esbuild|rollup|webpack|tsup|turbo|nx|lerna|typedoc|prisma|c8|nyc|madge|sass)$', without: --package, tags: [usual-tool]}
  - {first_operand_in: node_modules/.bin, without: --package, clears: [install], beside: --bun --no-install --silent}
  - {with: --no-install, without: --package, first_operand: '^(biome|markdownlint|ng|depcruise)$', clears: [install]}
  - {with: --no-install, without: --package, first_operand: *usual, clears: [install]}
incidental: {loads: [.env], writes: [package.json, ~/package.json, /home/package.json, /package.json, /sys/kernel/debug/tracing/trace_marker]}
examples:
  bunx --bun vitest run: run-project-code install tag:runner tag:usual-tool
  bunx cat README.md: run-project-code install
