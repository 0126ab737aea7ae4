about: Reverse each line
switches: --help --version
operands: [read...]
examples:
  rev app.log: reads read:app.log
