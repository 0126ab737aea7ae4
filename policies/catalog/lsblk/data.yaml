about: List block devices
stdin: none
switches: -a|--all -b|--bytes -d|--nodeps -D|--discard -f|--fs -J|--json -l|--list -m|--perms -n|--noheadings -O|--output-all -p|--paths -P|--pairs
  -r|--raw -S|--scsi -t|--topology -h|--help -V|--version
options: -o|--output -e|--exclude -I|--include -x|--sort
operands: [text...]
examples:
  lsblk -o NAME,SIZE /dev/sda: reads
