about: The Open Policy Agent. A policy can send requests and read the environment
switches: -h|--help
shared:
  switches: --v0-compatible --v1-compatible
sets:
  load:
    options: --ignore -f|--format
    flags:
      -s|--schema: read
      --capabilities: maybe-path
    when:
      - {operand: ':', unknown: uncatalogued}
subcommands:
  version: {}
  capabilities: {switches: --current, options: --version}
  parse: {options: -f|--format --json-include, operands: [read]}
  check: {use: [load], tags: [lint], recursive: true, switches: -S|--strict -b|--bundle, options: -m|--max-errors, operands: [read...]}
  inspect: {use: [load], switches: -a|--annotations, operands: [read]}
  fmt: {tags: [format], recursive: true, switches: -d|--diff -l|--list --fail --rego-v1, flags: {-w|--write: {operands: [edit...]}}, operands: [read...]}
  test:
    use: [load]
    effects: [run-project-code]
    tags: [test]
    switches: -v|--verbose -b|--bundle -c|--coverage --bench --var-values -z|--exit-zero-on-skipped
    options: -r|--run --threshold --timeout --count --explain -t|--target
    operands: [run...]
  build: {use: [load], effects: [write, run-project-code], tags: [build], touches: {".": write}, switches: -b|--bundle, options: -e|--entrypoint -t|--target -O|--optimize -r|--revision, flags: {-o|--output: write}, operands: [read...]}
  eval: {use: [load], switches: -I|--stdin-input --fail --fail-defined --metrics --profile, options: --explain, flags: {-d|--data: read, -b|--bundle: read, -i|--input: read}, operands: [source]}
  run: {effects: [run-code], switches: -s|--server -b|--bundle -w|--watch, options: -a|--addr, operands: [read...]}
examples:
  opa check --strict src: reads
  opa fmt -w src: write tag:format
  opa test -v src: run-project-code tag:test
  opa eval -d src data.x: run-code
