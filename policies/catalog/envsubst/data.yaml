about: Substitute environment variables into its input
switches: --help --version
# Its input chooses the variables that are printed.
unknown: uncatalogued
operands: [text]
examples:
  envsubst: uncatalogued
