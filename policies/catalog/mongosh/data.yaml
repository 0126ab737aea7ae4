about: Run JavaScript against MongoDB
target: database
settings: {defaults: {host: localhost}}
credentials: {"": -p}
aliases: [mongo]
effects: [run-code, remote-write]
destroys: '(?m)^([^/\n]|/[^/\n])*(\.(dropDatabase|drop)\(\s*\)|\.(deleteMany|remove)\(\s*(\{\s*\}\s*)?\)|\.updateMany\(\s*\{\s*\}\s*,\s*\{\s*\$unset|runCommand\(\s*\{\s*.?drop(Database)?.?\s*:)'
switches: --quiet --norc --nodb --shell --tls -h|--help --version
options: --port -u|--username -p|--password --authenticationDatabase --json?
flags:
  --host: host
  --eval: source
  -f|--file: run
operands: [text, run...]
when:
  - {first_operand: '^mongodb(\+srv)?://', operands: [url, run...]}
examples:
  mongosh app --eval 'db.users.countDocuments()': run-code remote-write
  mongosh app --eval 'db.dropDatabase()': run-code remote-write irreversible
