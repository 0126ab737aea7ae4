about: Parse and query XML
syntax: single-dash
switches: --version --noout --format --nonet --html --recover --nowarning --noblanks --c14n
options: --xpath --encode --pretty
flags:
  --output|-o: write
  --schema: read
  --shell: {unknown: hidden-code}
operands: [read...]
when:
  # Each name is a URL.
  - {operand: '^\w+:|%', unknown: uncatalogued}
  - {value: {--schema: '^\w+:|%'}, unknown: uncatalogued}
examples:
  xmllint --noout pom.xml: reads read:pom.xml
  xmllint --format --output out.xml pom.xml: write write:out.xml
