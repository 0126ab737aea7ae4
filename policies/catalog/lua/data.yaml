about: The Lua interpreter
aliases: [luajit, lua5.1, lua5.3, lua5.4]
syntax: posix
switches: -v -E -W
flags:
  -e: source
  -l: code
  -i: {stdin: code, effects: [run-code]}
operands: [run, rest]
when:
  - {max_operands: 0, without: -e -v, stdin: code, effects: [run-code]}
  - {first_operand: '^-$', stdin: code, effects: [run-code]}
examples:
  lua -v: reads
  lua -e 'print(1)': run-code
  lua src/a.lua: run-project-code
