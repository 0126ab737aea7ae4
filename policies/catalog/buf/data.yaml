about: Lint, format and generate from Protocol Buffers
own_help: true
touches: {".": read}
switches: --version
shared:
  switches: -h|--help --debug --disable-symlinks
  options: --error-format --timeout
  flags:
    --path: read
    --exclude-path: stat
sets:
  local-input:
    when:
      - {operand: '[:#]|^[\w-]+\.\w+/', unknown: uncatalogued}
subcommands:
  lint: {use: [local-input], effects: [run-project-code], tags: [lint], operands: [read]}
  build: {use: [local-input], effects: [remote-read], tags: [build], flags: {-o|--output: write}, operands: [read]}
  generate: {use: [local-input], effects: [write, run-project-code], tags: [build], flags: {--template: code, -o|--output: write}, operands: [read]}
  format:
    use: [local-input]
    tags: [format]
    switches: -d|--diff --exit-code
    flags:
      -w|--write: {effects: [write], operands: [edit]}
      -o|--output: write
    operands: [read]
  push: {effects: [remote-write], operands: [read]}
examples:
  buf lint: run-project-code tag:lint
  buf format -w: write tag:format
  buf push: remote-write
