about: Remove empty directories
syntax: coreutils
effects: [delete]
tags: [files]
switches: --help --version -p|--parents -v|--verbose --ignore-fail-on-non-empty
operands: [delete...]
examples:
  rmdir empty: delete delete:empty
