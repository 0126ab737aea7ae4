about: Print the machine's architecture; on macOS, also run a command under one
syntax: single-dash
switches: -arm64 -arm64e -x86_64 -i386 -32 -64 -h --help --version
operands: [command]
examples:
  arch: reads
  arch -x86_64 rm app.log: delete
