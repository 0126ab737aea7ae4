about: Print a user's identity
stdin: none
switches: -a -g|--group -G|--groups -n|--name -r|--real -u|--user -z|--zero -Z|--context -F -p -P --help --version
operands: [text...]
examples:
  id -un: reads
