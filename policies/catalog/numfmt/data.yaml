about: Reformat numbers
switches: --help --version --grouping
options: --from --to --from-unit --to-unit --field --format --padding --round --suffix --header? -d|--delimiter --invalid
operands: [text...]
examples:
  numfmt --to=iec 2048: reads
