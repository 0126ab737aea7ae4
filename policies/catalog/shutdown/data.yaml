about: Halt or restart the machine
aliases: [reboot, poweroff, halt]
effects: [system]
switches: -h -r|--reboot -P|--poweroff -H|--halt -c -k -f|--force --no-wall
operands: [text...]
examples:
  shutdown -r now: system
