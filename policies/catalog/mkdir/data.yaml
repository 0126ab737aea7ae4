about: Make directories
syntax: coreutils
effects: [write]
tags: [files]
switches: --help --version -v|--verbose
options: -m|--mode
flags:
  -p|--parents: {parents: true}
operands: [write...]
when:
  - {without: --mode, tags: [makes-directories]}
examples:
  mkdir -p src/new: write write:src/new tag:files
