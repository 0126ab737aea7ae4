about: Print or clear the kernel's messages
stdin: none
switches: -T|--ctime -H|--human -k|--kernel -u|--userspace -r|--raw -t|--notime -x|--decode -w|--follow -W|--follow-new -e|--reltime -J|--json
  -P|--nopager -h|--help -V|--version
options: -l|--level -f|--facility --since --until --time-format -L|--color?
flags:
  -C|--clear: {effects: [system]}
  -c|--read-clear: {effects: [system]}
  -n|--console-level: {value: text, effects: [system]}
  -F|--file: read
examples:
  dmesg -T --level=err: reads
  dmesg -C: system
