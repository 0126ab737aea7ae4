about: Transfer files interactively
syntax: posix
effects: [remote-write]
stdin: code
switches: -4 -6 -C -p -q -r -v
options: -i -P -J
flags: {-b: code, -o: code, -F: code, -S: code, -D: code}
operands: [host]
examples:
  sftp -b batch.txt db1: remote-write run-code hidden-code
