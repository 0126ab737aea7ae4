about: List recent logins
stdin: none
count: --limit
switches: -a|--hostlast -F|--fulltimes -i|--ip -R|--nohostname -w|--fullnames -x|--system --help -V|--version
options: -n|--limit -s|--since -t|--until -p|--present --time-format
flags:
  -f|--file: read
operands: [text...]
examples:
  last -5 reboot: reads
  last -f app.log: reads read:app.log
