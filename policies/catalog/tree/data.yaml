about: List directories as a tree
literal_paths: true
stdin: none
recursive: true
separate_values: true
switches: >-
  --help --version -a -d -f -x -q -N -Q -p -u -g -s -h -D -F -v -t -c -U -r -i -A -S -n -C -J -X --gitignore --ignore-case
  --matchdirs --metafirst --prune --noreport --si --du --inodes --device --dirsfirst --filesfirst
options: -L -P -I --charset --filelimit --timefmt --sort
flags:
  -l: {recursive: follow}
  -o: write
operands: [stat...]
default_operand: .
when:
  - {value_not: {-L: '^\d+$'}, unknown: uncatalogued}
examples:
  tree -L 2 -I node_modules src: reads stat:src
  tree -o out.txt: write write:out.txt
  tree -Lo 1 README.md: uncatalogued
