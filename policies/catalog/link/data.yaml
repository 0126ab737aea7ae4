about: Make a hard link
effects: [write]
tags: [links]
switches: --help --version
operands: [read, write]
examples:
  link README.md link: write tag:links
