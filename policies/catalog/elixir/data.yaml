about: Run Elixir code
aliases: [iex]
syntax: posix
environment: [MIX_ENV]
switches: -v|--version -h|--help --no-halt
flags:
  -e|--eval: source
  -r: code
  -S: {value: rest, effects: [run-project-code]}
operands: [run, rest]
when:
  - {max_operands: 0, without: -e -S --version --help, stdin: code, effects: [run-code]}
examples:
  elixir --version: reads
  elixir -e 1: run-code
