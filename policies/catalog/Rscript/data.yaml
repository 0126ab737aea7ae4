about: Run R code
syntax: posix
switches: --version --help --vanilla --verbose
flags:
  -e: {value: source, operands: [text...]}
operands: [run, rest]
when:
  - {first_operand: '^-$', stdin: code, effects: [run-code]}
examples:
  Rscript -e 1: run-code
  Rscript src/a.R: run-project-code
