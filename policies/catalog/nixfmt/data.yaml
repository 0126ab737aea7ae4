about: Format Nix
aliases: [nixpkgs-fmt, alejandra]
tags: [format]
switches: --version --help -q|--quiet
options: --width
flags:
  -c|--check: {operands: [read...]}
operands: [edit...]
examples:
  nixfmt --check src/a.nix: reads
  nixfmt src/a.nix: write tag:format
