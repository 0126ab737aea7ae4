about: Build WebAssembly packages from Rust
effects: [write, run-project-code]
touches: {".": write}
switches: -V|--version
shared:
  switches: -h|--help --release
subcommands:
  build: {tags: [build], switches: --dev --no-typescript, options: -t|--target, flags: {-d|--out-dir: write}, operands: [run]}
  test: {tags: [test], switches: --node --headless --chrome --firefox, operands: [run]}
  publish: {effects: [remote-write], options: --tag -a|--access}
examples:
  wasm-pack build --target web: write run-project-code tag:build
