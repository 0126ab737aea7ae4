about: List who is logged in
stdin: none
switches: -a|--all -b|--boot -d|--dead -H|--heading -l|--login -m -p|--process -q|--count -r|--runlevel -s|--short -t|--time -T|-w|--mesg -u|--users --help --version
examples:
  who -b: reads
  who app.log: uncatalogued
