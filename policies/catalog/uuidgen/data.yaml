about: Print a new UUID
stdin: none
switches: --help --version -r|--random -t|--time
examples:
  uuidgen: reads
