about: Restore a MongoDB dump
target: database
settings: {defaults: {host: localhost}}
credentials: {"": -p}
effects: [remote-write]
switches: --gzip --dryRun --quiet --help --version
options: --port -u|--username -p|--password -d|--db -c|--collection --authenticationDatabase --nsInclude
flags:
  -h|--host: host
  --uri: url
  --archive: {value: read, optional: true}
  --drop: {effects: [irreversible]}
operands: [read]
examples:
  mongorestore --drop dump: remote-write irreversible
