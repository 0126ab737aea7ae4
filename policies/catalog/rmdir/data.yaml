about: Remove empty directories
syntax: coreutils
effects: [delete]
tags: [files]
switches: --help --version -v|--verbose --ignore-fail-on-non-empty
flags:
  # It also removes the parents, which no word names.
  -p|--parents: {unknown: uncatalogued}
operands: [delete...]
examples:
  rmdir empty: delete delete:empty
