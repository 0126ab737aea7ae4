about: Query name servers
effects: [remote-read]
switches: -4 -6 -m -r -u -v -h
options: -t -c -p -b
flags:
  -x: host
  -q: host
  -f: {value: read, unknown: uncatalogued}
  -k: read
# Names, servers, types and +options are mixed, and a name carries data to whoever serves it.
operands: [host, text...]
examples:
  dig example.com MX +short: remote-read
  dig -f app.log: remote-read uncatalogued
