about: The Scala build tool
effects: [write, run-project-code]
tags: [build]
touches: {".": write}
switches: -h|--help --batch|-batch --client --no-colors|-no-colors -v|--verbose
flags:
  -D: code
  -J: code
operands: [name...]
when:
  - {operand_not: '^\+?(\w+/)*(clean|compile|test|testQuick|package|assembly|doc|scalafmt(All|Check|CheckAll)?|testOnly [\w.*]+)$', clears: [build]}
  - {max_operands: 0, stdin: code, effects: [run-code]}
  - {operand: 'publish', effects: [remote-write]}
objections:
  irreversible: ['... *flywayClean']
examples:
  sbt clean test: write run-project-code tag:build
  sbt publish: write run-project-code remote-write
