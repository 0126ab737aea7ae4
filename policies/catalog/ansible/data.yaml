about: Run one Ansible module on hosts
effects: [run-code, remote-write]
remote: true
switches: -C|--check -D|--diff -o|--one-line -v|--verbose --list-hosts -h|--help --version
options: -m|--module-name -l|--limit -u|--user -f|--forks -c|--connection -T|--timeout
flags:
  -a|--args: script
  -i|--inventory: maybe-path
  -e|--extra-vars: data
  -b|--become: {effects: [privilege]}
  --vault-password-file: stat
  --private-key: stat
operands: [text]
examples:
  ansible all -m ping: run-code remote-write
  ansible web -b -a uptime: run-code remote-write privilege
