about: The Arch Linux package manager
switches: -V|--version -h|--help -Q|--query -S|--sync -s|--search -i|--info -l|--list -o|--owns -e|--explicit -m|--foreign -q|--quiet -d -t -n -u --needed --noconfirm
flags:
  -y|--refresh: {effects: [system]}
  -c|--clean: {effects: [system]}
  -R|--remove: {effects: [system]}
  -U|--upgrade: {effects: [install, system]}
  --config: code
  --hookdir: code
operands: [package...]
when:
  - {with: --sync, without: --search --info --list, effects: [install, system]}
examples:
  pacman -Qi curl: reads
  pacman -Ss jq: reads
  pacman -Syu: install system
