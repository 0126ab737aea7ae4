about: Use Google Cloud Storage
target: gcloud
syntax: posix
switches: -m -q
options: -h -u
flags:
  -o: code
subcommands:
  version: {switches: -l}
  ls: &query
    effects: [remote-read]
    switches: -a -b -c -d -h -l -L -r|-R -s
    options: -p
    operands: [text...]
    when:
      - {operand_not: '^gs://', unknown: uncatalogued}
  du: *query
  stat: *query
  cat: {effects: [remote-read], switches: -h, options: -r, operands: [location...], unknown: uncatalogued}
  cp: &copy {effects: [remote-write], switches: -n -p -r|-R -Z, options: -a -z, operands: [location...]}
  mv: *copy
  rsync: {effects: [remote-write], switches: -c -n -r|-R -d, options: -x, operands: [location, location], when: [{with: -d, without: -n, effects: [irreversible]}]}
  mb: {effects: [remote-write], options: -b -c -l -p, operands: [text...]}
  rm: &destroy {effects: [remote-write, irreversible], switches: -a -f -r|-R, operands: [text...]}
  rb: *destroy
  iam: &setting
    subcommands: {get: *query, "*": {effects: [remote-write], operands: [text...]}}
  acl: *setting
  cors: *setting
  lifecycle: *setting
  versioning: *setting
objections:
  unless: -n
  irreversible: [rsync -d]
examples:
  gsutil ls -l gs://assets: remote-read
  gsutil iam get gs://assets: remote-read
  gsutil -m rm -r gs://assets: remote-write irreversible
