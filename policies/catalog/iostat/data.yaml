about: Print statistics of disks and processors
stdin: none
switches: -c -C -d -h -I -k -K -m -N -p -t -T -x -y -z --human -V
options: -n -w
operands: [text...]
examples:
  iostat -xz 1 2: reads
