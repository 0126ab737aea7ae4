about: Build Python packages from Rust
effects: [write, run-project-code]
touches: {".": write}
switches: -V|--version
shared:
  switches: -h|--help -r|--release --strip --locked --all-features
  options: -F|--features
  flags:
    -m|--manifest-path: run
subcommands:
  build: {aliases: [sdist], tags: [build], flags: {-o|--out: write, -i|--interpreter: code}}
  develop: {effects: [write, run-project-code, install], switches: --uv}
  publish: {aliases: [upload], effects: [run-project-code, remote-write], flags: {--repository: registry}, operands: [read...]}
examples:
  maturin build --release: write run-project-code tag:build
  maturin develop: write run-project-code install
