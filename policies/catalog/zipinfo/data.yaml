about: List a zip archive
syntax: posix
switches: -1 -2 -s -m -l -v -h -t -T -z
operands: [read, text...]
examples:
  zipinfo -1 dist.zip: reads read:dist.zip
