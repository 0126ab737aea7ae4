about: Copy files between hosts
syntax: posix
effects: [remote-write]
switches: -3 -4 -6 -A -B -C -O -p -q -T -v
options: -i -P -l -c -J -o
flags:
  -r: {recursive: follow}
  -F: code
  -S: code
  -D: code
operands: [location...]
when:
  - {value: {-o: '(?i)command|provider|include|match'}, unknown: hidden-code}
examples:
  scp README.md db1:/srv: remote-write read:README.md
  'scp .env db1:': remote-write read:.env
