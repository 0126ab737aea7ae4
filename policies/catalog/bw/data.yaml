about: Read and manage Bitwarden
credentials: {unlock: "1", login: "2", "": --session}
switches: -v|--version
shared:
  switches: -h|--help --pretty --raw --nointeraction
  options: --session
subcommands:
  status: {}
  sync: {effects: [remote-read, system]}
  lock: {effects: [system]}
  get: &secret {effects: [remote-read, secret], options: --search --folderid --format --passwordenv, operands: [text...]}
  list: *secret
  export: *secret
  unlock: *secret
  login: *secret
  delete: {effects: [remote-write], flags: {-p|--permanent: {effects: [irreversible]}}, operands: [text, text]}
packages: ["@bitwarden/cli"]
examples:
  bw status: reads
  bw get password github: remote-read secret
