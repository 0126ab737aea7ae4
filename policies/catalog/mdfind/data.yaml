about: Search with Spotlight (macOS)
syntax: single-dash
stdin: none
switches: -0 -count -literal -interpret -live
options: -name -attr
flags:
  -onlyin: read
operands: [text...]
when:
  - {without: -onlyin, touches: {"/": stat}}
examples:
  mdfind -onlyin src TODO: reads read:src
  mdfind -name report.pdf: reads stat:/
