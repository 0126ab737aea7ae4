about: Make links
aliases: [gln]
syntax: coreutils
effects: [write]
tags: [links]
switches: >-
  --help --version -s|--symbolic -f|--force -n|--no-dereference -h -i|--interactive -v|--verbose -r|--relative -L|--logical
  -P|--physical
flags:
  -t|--target-directory: {value: destination, operands: [stat...]}
  -T|--no-target-directory: {operands: [stat, write]}
operands: [stat..., destination]
when:
  - {max_operands: 1, without: --target-directory, operands: [stat], touches: {".": write}}
examples:
  ln -s README.md link: write tag:links write:link
