about: Compute digests (BSD)
aliases: [sha1, sha256, sha512]
syntax: posix
switches: -q -r -p
options: -s
operands: [read...]
tags: [shows-no-content]
examples:
  md5 -q README.md: reads read:README.md
