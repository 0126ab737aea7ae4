about: Copy files and set their modes
aliases: [ginstall]
syntax: coreutils
effects: [write]
switches: --help --version -c -C|--compare -D -p|--preserve-timestamps -v|--verbose -s|--strip
options: -m|--mode -o|--owner -g|--group
flags:
  -d|--directory: {operands: [write...]}
  -t|--target-directory: {value: destination, operands: [read...]}
  --strip-program: code
operands: [read..., destination]
examples:
  install -m 755 run.sh bin/run: write write:bin/run
  install -d bin: write write:bin
