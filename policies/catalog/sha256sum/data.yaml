about: Compute or check SHA-2 digests
aliases: [sha224sum, sha384sum, sha512sum, gsha256sum]
syntax: coreutils
switches: --help --version -b|--binary -t|--text --tag -z|--zero --quiet --status --strict -w|--warn --ignore-missing
flags:
  # The list names the files that are read.
  -c|--check: {unknown: uncatalogued}
operands: [read...]
tags: [shows-no-content]
examples:
  sha256sum README.md: reads read:README.md
  sha256sum -c sums.txt: uncatalogued
