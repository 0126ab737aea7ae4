about: Rename files by a Perl expression or a substitution
effects: [write]
switches: --help --version -v|--verbose -n|--no-act -f|--force
operands: [source, move...]
examples:
  rename s/a/b/ src/a.go: run-code write delete
