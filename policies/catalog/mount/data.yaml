about: List or mount file systems
stdin: none
switches: -l|--show-labels -v|--verbose -h|--help -V|--version
options: -t|--types
flags:
  -a|--all: &mounts {effects: [system]}
  -B|--bind: *mounts
  -r|--read-only: *mounts
  -o|--options: {value: text, effects: [system]}
operands: [text, text]
when:
  - {min_operands: 1, effects: [system]}
examples:
  mount -t ext4: reads
  mount /dev/sdb1 /mnt: system
  mount -a: system
