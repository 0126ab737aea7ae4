about: Print files with highlighting
aliases: [batcat]
literal_paths: true
switches: >-
  -h|--help -V|--version -A|--show-all -p|--plain -n|--number -P|--no-pager -u|--unbuffered -f|--force-colorization
  -S|--chop-long-lines -L|--list-languages --list-themes -s|--squeeze-blank
options: >-
  -l|--language -H|--highlight-line -r|--line-range --style --color --decorations --paging --theme --tabs --wrap
  --terminal-width --file-name
flags:
  --pager: code
operands: [read...]
when:
  - {first_operand: '^cache$', unknown: uncatalogued}
incidental: {runs: [less]}
examples:
  bat -pp -r 1:20 README.md: reads read:README.md
  bat --pager=./run.sh README.md: hidden-code
