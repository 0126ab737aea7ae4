about: The Lua compiler
syntax: posix
tags: [build]
switches: -l -p -s -v
flags:
  -o: write
operands: [read...]
when:
  - {without: -p -o, min_operands: 1, effects: [write], touches: {luac.out: write}}
examples:
  luac -p src/a.lua: reads
  luac src/a.lua: write write:luac.out
