about: Print the number of processors
stdin: none
switches: --all --help --version
options: --ignore
output: {kind: number, with: --all --ignore}
examples:
  nproc --ignore=1: reads
