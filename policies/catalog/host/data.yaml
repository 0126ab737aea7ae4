about: Look up a name
stdin: none
effects: [remote-read]
switches: -4 -6 -a -d -r -s -T -v -w
options: -t -c -R -W
operands: [host, host]
examples:
  host -t txt example.com: remote-read
