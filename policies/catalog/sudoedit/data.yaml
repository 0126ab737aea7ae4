about: Edit files as another user
effects: [privilege]
options: -u|--user -g|--group
operands: [edit...]
examples:
  sudoedit README.md: privilege write
