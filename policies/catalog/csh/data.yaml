about: The C shell
aliases: [tcsh]
syntax: posix
switches: --version -f -e -x
flags:
  -c: {operands: [source, text...]}
operands: [run, rest]
when:
  - {max_operands: 0, stdin: code}
examples:
  csh -c ls: run-code
