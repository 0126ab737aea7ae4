about: Format Rust
tags: [format]
switches: -V|--version -h|--help -l|--files-with-diff -q|--quiet -v|--verbose +stable +nightly
options: --edition --style-edition --color
flags:
  --check: {operands: [read...]}
  --config-path: read
operands: [edit...]
examples:
  rustfmt --check src/a.rs: reads
  rustfmt --edition 2021 src/a.rs: write tag:format
