about: Print the terminal's name
switches: -s|--silent|--quiet --help --version
examples:
  tty -s: reads
