about: Print the free space of file systems
stdin: none
switches: -a|--all -h|--human-readable -H|--si -i|--inodes -k -m -g -l|--local -P|--portability -T|--print-type --total --no-sync --help --version
options: -B|--block-size -t|--type -x|--exclude-type --output?
# An operand only picks a file system; nothing is said of the file.
operands: [text...]
incidental: {opens: true}
examples:
  df -h: reads
  df -h / .: reads
