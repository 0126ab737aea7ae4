about: Show the I/O Kit registry (macOS)
stdin: none
switches: -a -b -f -i -l -r -t -x
options: -c -d -k -n -p -w
examples:
  ioreg -rd1 -c IOPlatformExpertDevice: reads
