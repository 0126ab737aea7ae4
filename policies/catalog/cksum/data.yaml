about: Compute checksums
aliases: [sum]
syntax: coreutils
switches: --help --version --tag --untagged --base64 -r -s
options: -a|--algorithm -l|--length
operands: [read...]
tags: [shows-no-content]
examples:
  cksum README.md: reads read:README.md
