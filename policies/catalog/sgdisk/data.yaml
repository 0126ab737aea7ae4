about: Edit GPT partition tables from a script
switches: --help --version -p|--print -v|--verify
options: -i|--info
flags:
  -Z|--zap-all: &zap {effects: [write], tags: [wipes-disk], operands: [write]}
  -z|--zap: *zap
  -o|--clear: *zap
  -d|--delete: &repartition {value: text, effects: [write, irreversible], operands: [write]}
  -n|--new: *repartition
  -t|--typecode: *repartition
operands: [stat]
examples:
  sgdisk -p disk.img: reads
  sgdisk --zap-all disk.img: write tag:wipes-disk
