about: Print compressed files
aliases: [gzcat, bzcat, xzcat, zstdcat, lz4cat]
syntax: coreutils
switches: --help --version -f|--force -q|--quiet
operands: [read...]
incidental: {runs: [gzip]}
examples:
  zcat app.log.gz: reads read:app.log.gz
