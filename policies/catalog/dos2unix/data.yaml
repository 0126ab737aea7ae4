about: Convert line endings in place
aliases: [unix2dos, mac2unix]
tags: [files]
switches: --help --version -q|--quiet -k|--keepdate -f|--force -v|--verbose
operands: [edit...]
examples:
  dos2unix README.md: write write:README.md
