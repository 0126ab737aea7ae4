about: Sort topologically
switches: --help --version
operands: [read]
examples:
  tsort app.log: reads read:app.log
