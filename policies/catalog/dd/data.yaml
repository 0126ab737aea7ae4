about: Copy bytes between files and devices
aliases: [gdd]
syntax: assignments
literal_paths: true
switches: --help --version
options: --bs --ibs --obs --cbs --count --skip --seek --iseek --oseek --conv --iflag --oflag --status
flags:
  --if: read
  --of: write
when:
  - {value: {--of: '^/dev/'}, tags: [wipes-disk]}
  - {value: {--of: '^/dev/(null$|std|fd/|shm/)'}, clears: [wipes-disk], beside: "*"}
examples:
  dd if=app.log bs=1 count=10: reads read:app.log
  dd if=/dev/zero of=out.img bs=1M count=1: write write:out.img tag:files
  dd if=/dev/zero of=/dev/loop0: write tag:wipes-disk
