about: List the libraries that a program loads
switches: -d|--data-relocs -r|--function-relocs -u|--unused -v|--verbose --help --version
# Some versions run the program's own loader.
operands: [run...]
examples:
  ldd ./app: run-project-code
  ldd --version: reads
