about: Print a new UUID
stdin: none
switches: --help --version -r|--random -t|--time
incidental: {writes: [/var/lib/libuuid]}
examples:
  uuidgen: reads
