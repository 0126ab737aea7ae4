about: List mounted file systems
stdin: none
switches: -A|--all -b|--bytes -D|--df -J|--json -l|--list -n|--noheadings -r|--raw -R|--submounts -s|--fstab --real -h|--help -V|--version
options: -o|--output -t|--types -T|--target -S|--source -M|--mountpoint -O|--options
flags:
  -F|--tab-file: read
operands: [text, text]
examples:
  findmnt -T . -o TARGET,FSTYPE: reads
