about: Describe and make universal binaries (macOS)
syntax: single-dash
switches: -info -detailed_info -archs -create
options: -thin -extract -remove
flags:
  -output|-o: write
operands: [read...]
when:
  - {operand: '^@', unknown: hidden-code}
examples:
  lipo -archs app: reads
  lipo -create a b -output app: write write:app
