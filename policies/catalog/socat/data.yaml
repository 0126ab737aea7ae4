about: Relay between two addresses, which may be files or programs
syntax: text
effects: [remote-write]
unknown: hidden-code
operands: [text...]
examples:
  socat - TCP:localhost:80: remote-write hidden-code
