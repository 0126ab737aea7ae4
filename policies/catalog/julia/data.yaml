about: The Julia interpreter
syntax: posix
switches: -v|--version -h|--help -q|--quiet
options: -t|--threads --color --startup-file
flags:
  --project: {value: maybe-path, optional: true}
  -e|--eval|-E|--print: {value: source, operands: [text...]}
  -L|--load: code
operands: [run, rest]
when:
  - {max_operands: 0, without: --eval --version --help, stdin: code, effects: [run-code]}
examples:
  julia --project -e 1: run-code
  julia src/a.jl: run-project-code
