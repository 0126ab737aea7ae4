about: Compute or check MD5, SHA-1 or BLAKE2 digests
aliases: [sha1sum, b2sum]
syntax: coreutils
switches: --help --version -b|--binary -t|--text --tag -z|--zero --quiet --status --strict -w|--warn --ignore-missing
flags:
  -c|--check: {unknown: uncatalogued}
operands: [read...]
tags: [shows-no-content]
examples:
  md5sum README.md: reads read:README.md
