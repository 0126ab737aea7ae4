about: Print the working directory
stdin: none
switches: -L|--logical -P|--physical
output: {kind: cwd, with: --logical}
examples:
  pwd -P: reads
