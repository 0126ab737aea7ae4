about: Create a PostgreSQL database
target: postgres
effects: [remote-write]
switches: -e|--echo -w|--no-password --help -V|--version
options: -U|--username -p|--port -O|--owner -T|--template -E|--encoding -l|--locale
flags:
  -h|--host: host
operands: [text, text]
examples:
  createdb -O dev app: remote-write
