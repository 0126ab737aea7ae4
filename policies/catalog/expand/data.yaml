about: Turn tabs into spaces, or back
aliases: [unexpand]
syntax: coreutils
switches: --help --version -i|--initial -a|--all --first-only
options: -t|--tabs
operands: [read...]
examples:
  expand -t 4 Makefile: reads read:Makefile
