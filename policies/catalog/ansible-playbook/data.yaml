about: Run Ansible playbooks
effects: [run-project-code, remote-write]
switches: -C|--check -D|--diff -v|--verbose -K|--ask-become-pass --flush-cache -h|--help --version
options: -l|--limit -t|--tags --skip-tags --start-at-task -u|--user -f|--forks -c|--connection -T|--timeout --vault-id
flags:
  -i|--inventory: maybe-path
  -e|--extra-vars: data
  -b|--become: {effects: [privilege]}
  --syntax-check|--list-tasks|--list-tags|--list-hosts: {clears: [remote-write], beside: --inventory operands}
  --vault-password-file: stat
  --private-key: stat
operands: [run...]
examples:
  ansible-playbook -i hosts site.yml --check: run-project-code remote-write
  ansible-playbook --syntax-check site.yml: run-project-code
