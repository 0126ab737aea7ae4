about: Run commands in parallel (GNU)
syntax: posix
# Replacement strings hold Perl, and arguments are pasted into a shell command.
unknown: hidden-code
switches: --help --version -k|--keep-order -0|--null -u|--ungroup -q|--quote -X -m --bar --tag --line-buffer --will-cite --dry-run
options: -j|--jobs -n|--max-args -N --halt --timeout --delay --colsep -I
flags:
  -a|--arg-file: read
  --joblog: write
operands: [shell...]
examples:
  'parallel -j2 rm ::: app.log': delete hidden-code
