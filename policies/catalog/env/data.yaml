about: Run a command in a changed environment, or print the environment
aliases: [genv]
syntax: posix
switches: --help --version -i|--ignore-environment -0|--null
options: -u|--unset
flags:
  -C|--chdir: directory
  -S|--split-string: {value: script, unknown: hidden-code, clears: [secret]}
  -P: code
  -a|--argv0: code
operands: [assignment..., command]
effects: [secret]
output: {kind: inner, with: --unset --ignore-environment}
when:
  - {with: "*", changes: [variables]}
  - {operand_not: '=', clears: [secret], beside: --ignore-environment --unset --chdir}
  # A shell would read its script with other variables than those that were followed, and its default PATH may hold ".".
  - {with: --ignore-environment --unset, operand: '(^|/)([bd]?a|z|m?k)?sh$', unknown: uncatalogued}
examples:
  env -i bash -c ls: uncatalogued
  env: secret
  env A=1: secret
  env LC_ALL=C sort README.md: reads
  env -u NO_COLOR git push -f: remote-write irreversible
