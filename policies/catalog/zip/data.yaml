about: Make a zip archive
credentials: {"": -P}
effects: [write]
switches: -h|--help -v|--version -q|--quiet -j|--junk-paths -u|--update -y|--symlinks -X -D -0 -1 -6 -9
options: -x|--exclude -i|--include
flags:
  -r|--recurse-paths: {recursive: follow}
  -m|--move: {effects: [delete]}
  -T|--test: {unknown: hidden-code}
  -TT|--unzip-command: code
operands: [write, read...]
examples:
  zip -r out.zip src: write write:out.zip read:src
  zip -TT ./run.sh out.zip README.md: write hidden-code
