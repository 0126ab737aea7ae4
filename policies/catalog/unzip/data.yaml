about: List or unpack a zip archive
credentials: {"": -P}
syntax: posix
switches: -h -l -v -t -p -c -z -Z -1 -q -o -n -j -a -C
flags:
  -d: write
operands: [read, text...]
when:
  - {without: -l -v -t -p -c -z -Z, effects: [write], touches: {".": write}}
  # Here -- negates the next flag, and -d may follow the archive.
  - {operand: '^-', unknown: uncatalogued}
  - {operand: '^-d$', operands: [read, text..., write]}
examples:
  unzip dist.zip -d out: write uncatalogued write:out
  unzip -l dist.zip: reads read:dist.zip
  unzip -p dist.zip README.md: reads
  unzip -o dist.zip: write
  unzip dist.zip -l: write uncatalogued
  unzip -l -- -l dist.zip: uncatalogued
