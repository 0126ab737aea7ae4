about: Read and manage 1Password
switches: -v|--version
shared:
  switches: -h|--help --no-color --iso-timestamps
  options: --format --vault
  flags: {--account: profile, --config: code}
subcommands:
  whoami: {effects: [remote-read]}
  read: {effects: [remote-read, secret], switches: -n|--no-newline -f|--force, flags: {-o|--out-file: {value: write, clears: [secret]}}, operands: [text]}
  inject: {effects: [remote-read, secret], switches: -f|--force, flags: {-i|--in-file: read, -o|--out-file: {value: write, clears: [secret]}}}
  run: {effects: [run-code, remote-read], switches: --no-masking, flags: {--env-file: stat}, operands: [command]}
  signin: {effects: [system], switches: -f|--force, flags: {--raw: {effects: [secret]}}}
  item: &item
    subcommands:
      list: &list {aliases: [ls], effects: [remote-read], switches: --long --favorite --include-archive, options: --categories --tags}
      get: {effects: [remote-read, secret], switches: --reveal --otp, options: --fields|--field, operands: [text]}
      delete: &destroy {aliases: [rm, remove], effects: [remote-write, irreversible], flags: {--archive: {clears: [irreversible]}}, operands: [text]}
      "*": {effects: [remote-write], options: "--category --title --tags --generate-password?", operands: [text...]}
  document: *item
  vault: &object
    subcommands: {list: *list, get: {effects: [remote-read], operands: [text]}, delete: *destroy}
  account: *object
  user: *object
  group: *object
examples:
  op item list --vault dev: remote-read
  op read op://dev/db/password: remote-read secret
  op run --env-file .env -- ls: run-code remote-read
  op item delete db: remote-write irreversible
