about: Print the ids of a program's processes
stdin: none
switches: -s|--single-shot -c|--check-root -q -w|--with-workers -x -h|--help -V|--version
options: -o|--omit-pid -S|--separator
operands: [text...]
# Its complaints go to syslog, or else to the console.
incidental: {writes: [/dev/console]}
examples:
  pidof -s nginx: reads
