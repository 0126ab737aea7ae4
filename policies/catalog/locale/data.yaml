about: Print the locale's settings
stdin: none
switches: -a|--all-locales -m|--charmaps -c|--category-name -k|--keyword-name -v|--verbose --help -V|--version
operands: [text...]
incidental: {runs: [gzip]}
examples:
  locale -a: reads
