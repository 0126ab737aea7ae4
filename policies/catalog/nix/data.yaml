about: The Nix package manager. Evaluating a flake runs its code, and fetches its inputs
effects: [run-project-code, remote-read]
touches: {".": read}
switches: --version
shared:
  switches: --help -v|--verbose --quiet -L|--print-build-logs --show-trace --offline --json --no-warn-dirty --no-write-lock-file --no-update-lock-file --keep-going
  options: --extra-experimental-features -j|--max-jobs --cores --system
  flags:
    --option: {value: [name, code]}
    --accept-flake-config: {unknown: hidden-code}
    --override-input: {value: [name, code]}
    # Without it, evaluation sees nothing outside the flake.
    --impure: {effects: [run-code]}
    -f|--file: run
    --expr: source
sets:
  local:
    when:
      - {operand_not: '^\.(#.*)?$', effects: [install, run-code]}
subcommands:
  build: {use: [local], effects: [write, run-project-code, remote-read], tags: [build], switches: --no-link --dry-run --print-out-paths --rebuild, flags: {-o|--out-link: write}, operands: [package...]}
  eval: {use: [local], tags: [lint], switches: --raw --read-only, flags: {--apply: source, --write-to: write}, operands: [package]}
  fmt:
    dash_operands: true
    effects: [write, run-project-code, remote-read]
    tags: [format]
    touches: {".": write}
    operands: [maybe-path...]
    when:
      - {operand_not: '^([^-].*|--(check|ci|fail-on-change|no-cache|clear-cache))$', unknown: uncatalogued}
  flake:
    subcommands:
      check: {use: [local], tags: [test], switches: --no-build --all-systems, operands: [package]}
      show: {use: [local], tags: [lint], switches: --all-systems --legacy, operands: [package]}
      metadata: {aliases: [info], use: [local], tags: [lint], operands: [package]}
      lock: {aliases: [update], effects: [write, install], switches: --commit-lock-file, options: --update-input, operands: [name...]}
      init: {aliases: [new], effects: [write, install], options: -t|--template, operands: [write]}
  develop: {use: [local], flags: {-c|--command: {value: command, tags: [runner]}}, operands: [package]}
  shell: {effects: [install], flags: {-c|--command: command}, operands: [package...]}
  run: {effects: [install, run-code], operands: [package, rest]}
  search: {effects: [install], operands: [package, name...]}
  profile:
    touches: {}
    subcommands:
      list: {aliases: [history], effects: []}
      install: {aliases: [add, upgrade], effects: [install], switches: --all, operands: [package...]}
      remove: {effects: [system], operands: [name...]}
  store: {subcommands: {gc: {aliases: [optimise], effects: [system]}}}
  copy: {effects: [remote-write], options: --to --from, operands: [package...]}
objections:
  subcommands: {develop: {aliases: [shell], flags: {-c|--command: command}}}
examples:
  nix flake check --no-build: run-project-code remote-read tag:test
  nix fmt -- src/a.nix: write run-project-code remote-read tag:format
  nix build github:o/r: write run-project-code remote-read install run-code
  nix eval --impure --expr 1: run-project-code remote-read run-code
  nix run nixpkgs#hello: install run-code
