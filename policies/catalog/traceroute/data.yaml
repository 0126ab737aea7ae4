about: Trace the route to a host
aliases: [tracepath, traceroute6]
stdin: none
effects: [remote-read]
switches: -4 -6 -I -T -U -n
options: -m -p -q -w -i -f
operands: [host, text]
examples:
  traceroute -n example.com: remote-read
