about: Query name servers
effects: [remote-read]
switches: -4 -6 -m -r -u -v -h +short +trace +tcp +noall +answer +authority +additional +stats +dnssec +multiline +norecurse +nocmd
options: -t -c -p -b
flags:
  -x: host
  -q: host
  -f: {value: read, unknown: uncatalogued}
  -k: read
# Names, servers, types and +options are mixed, and a name carries data to whoever serves it.
operands: [host, text...]
when:
  - {first_operand: '^@', operands: [host, host, text...]}
  - {first_operand: '^(?i)(a|aaaa|any|cname|mx|ns|ptr|soa|srv|txt)$', min_operands: 2, operands: [text, host...]}
  - {min_operands: 2, operand: '^@', first_operand_not: '^@', unknown: uncatalogued}
examples:
  dig +short @1.1.1.1 example.com: remote-read
  dig example.com MX +short: remote-read
  dig -f app.log: remote-read uncatalogued
