about: Parse or evaluate Nix expressions
effects: [run-project-code]
switches: --version --help --eval --strict --json --show-trace -E|--expr
options: -A|--attr
flags:
  --parse: {}
operands: [run...]
when:
  - {with: --expr, operands: [source...]}
  - {with: --parse, without: --expr --eval, operands: [read...], clears: [run-project-code], beside: operands}
  - {operand: '^<|:', unknown: uncatalogued}
examples:
  nix-instantiate --parse src/a.nix: reads
  nix-instantiate --eval -E 1: run-project-code run-code
