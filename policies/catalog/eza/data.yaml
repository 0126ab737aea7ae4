about: List directories
aliases: [exa]
literal_paths: true
stdin: none
switches: >-
  --help --version -1|--oneline -l|--long -G|--grid -a|--all -A|--almost-all -d -D|--only-dirs -f|--only-files -r|--reverse
  -h|--header -g|--group -b|--binary -B|--bytes -i|--inode --git --git-ignore --group-directories-first --no-user --no-time
  --no-permissions --no-filesize
options: -L|--level -s|--sort -I|--ignore-glob --color? --icons? --time-style
flags:
  -R|--recurse: {recursive: true}
  -T|--tree: {recursive: true}
operands: [stat...]
default_operand: .
examples:
  eza -la --tree -L 2 src: reads stat:src
