about: Print a file's Spotlight attributes (macOS)
syntax: single-dash
stdin: none
switches: -raw|-r
options: -name|-n -nullMarker
flags:
  -plist: write
operands: [read...]
examples:
  mdls -name kMDItemKind README.md: reads read:README.md
