about: Query and install RPM packages
switches: --version --help -q|--query -a|--all -l|--list -f|--file -i|--info -R|--requires --provides --whatprovides --changelog --last -v -h
flags:
  -U|--upgrade|--install: {effects: [install, system]}
  -e|--erase: {effects: [system]}
  -E|--eval: code
  -D|--define: code
  --pipe: code
operands: [name...]
when:
  - {without: --query, min_operands: 1, effects: [install, system]}
  # rpm expands macros in file names, and reads or fetches a package that is named.
  - {operand: '%|://|\.rpm$', unknown: uncatalogued}
examples:
  rpm -qi curl: reads
  rpm -ivh app.rpm: install system uncatalogued
  rpm --eval '%(id)': hidden-code
