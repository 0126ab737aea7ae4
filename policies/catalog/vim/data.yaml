about: An editor whose commands can run anything
aliases: [vi, nvim, ex, view]
syntax: posix
stdin: code
effects: [run-code]
switches: --help --version -e -s -E -n -N -R --headless --clean
flags: {-c: source, --cmd: source, -S: code, -u: code}
operands: [text...]
examples:
  vim --version: reads
  vim -es -c wq README.md: run-code
