about: Show the current location
syntax: cmdlet
aliases: [gl, pwd]
switches: -Stack
options: -PSProvider -PSDrive -StackName
examples:
  pwd: reads
