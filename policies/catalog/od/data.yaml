about: Dump files in octal or hex
syntax: coreutils
switches: --help --version -a -b -c -d -f -h -i -l -o -s -x -v|--output-duplicates
options: -A|--address-radix -j|--skip-bytes -N|--read-bytes -t|--format -w|--width? --endian
operands: [read...]
examples:
  od -An -tx1 app.log: reads read:app.log
