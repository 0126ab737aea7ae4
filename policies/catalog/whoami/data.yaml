about: Print the user's name
aliases: [logname]
stdin: none
switches: --help --version
examples:
  whoami: reads
