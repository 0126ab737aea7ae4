about: Inspect and copy container images
credentials: {login: -p, "": "--creds: --src-creds: --dest-creds:"}
shared:
  switches: -h|--help --debug
  options: --override-arch --override-os --retry-times
subcommands:
  inspect: {effects: [remote-read], switches: --config --raw -n|--no-tags --no-creds, options: -f|--format, operands: [url], unknown: uncatalogued}
  list-tags: {effects: [remote-read], operands: [url]}
  copy: {effects: [remote-write], switches: -a|--all -q|--quiet --preserve-digests, operands: [text, text]}
  delete: {effects: [remote-write, irreversible], operands: [url]}
examples:
  skopeo list-tags docker://example.com/app: remote-read
  skopeo delete docker://example.com/app:1: remote-write irreversible
