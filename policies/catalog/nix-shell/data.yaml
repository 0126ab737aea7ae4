about: Start a shell with Nix packages
effects: [run-project-code, install]
switches: --version --help --pure -p|--packages
options: -A|--attr
flags:
  --run|--command: script
operands: [package...]
examples:
  nix-shell -p jq --run ls: run-project-code install
