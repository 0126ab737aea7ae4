about: Read systemd's journal
dash_values: --since --until
stdin: none
switches: -a|--all -e|--pager-end -f|--follow -k|--dmesg -r|--reverse -x|--catalog -q|--quiet -l|--full -m|--merge --no-pager --no-hostname --no-tail
  --user --system --utc --list-boots --disk-usage -h|--help --version
options: -u|--unit --user-unit -t|--identifier -p|--priority -S|--since -U|--until -g|--grep -o|--output --output-fields -F|--field -n|--lines? -b|--boot?
flags:
  -D|--directory: read
  --file: read
  --cursor-file: write
  --rotate|--flush|--sync: {effects: [system]}
  --vacuum-size: &vacuum {value: text, effects: [system]}
  --vacuum-time: *vacuum
  --vacuum-files: *vacuum
operands: [text...]
examples:
  journalctl -u nginx -n 50 --no-pager --since today: reads
  journalctl --vacuum-time=1d: system
