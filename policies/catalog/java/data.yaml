about: The Java launcher
syntax: posix
switches: --version|-version -h|--help|-help -ea --enable-preview --list-modules
options: -X
flags:
  -cp|-classpath|--class-path: code
  -p|--module-path: code
  -D: code
  -jar: {value: [run, rest]}
operands: [name, rest]
when:
  - {min_operands: 1, effects: [run-code]}
  - {value_not: {-X: '^(m[sx]|ss)\d+[kKmMgG]?$'}, unknown: hidden-code}
examples:
  java -version: reads
  java -Xmx1g -jar app.jar: run-project-code
  java Main: run-code
