about: Search files recursively (The Silver Searcher)
literal_paths: true
recursive: true
switches: >-
  -h|--help --version -i|--ignore-case -s|--case-sensitive -S|--smart-case -w|--word-regexp -Q|--literal -v|--invert-match
  -l|--files-with-matches -L|--files-without-matches -c|--count -o|--only-matching -u|--unrestricted -U|--skip-vcs-ignores
  --hidden --nocolor --nogroup --noheading --numbers --column --vimgrep --stats --go --js --ts --python --rust --java --ruby
# The long ones take a value only when it is attached.
unsafe_spellings: --after --before --context
options: -A|--after -B|--before -C|--context -m|--max-count --depth --ignore --ignore-dir
flags:
  -G|--file-search-regex: filter
  -f|--follow: {recursive: follow}
  --pager: code
operands: [text, read...]
default_operand: .
# It asks git for core.excludesfile.
incidental: {runs: [sh, git], searches: true}
when:
  # It takes any other value of these for the pattern.
  - {value_not: {-A: '^\d+$'}, unknown: uncatalogued}
  - {value_not: {-B: '^\d+$'}, unknown: uncatalogued}
  - {value_not: {-C: '^\d+$'}, unknown: uncatalogued}
  # A regular expression can single out a secret in too many ways.
  - {with: --file-search-regex, and_with: --unrestricted --hidden --skip-vcs-ignores, unknown: uncatalogued}
  - {value_not: {--file-search-regex: '^(\\?\.)?(go|[jt]sx?|py|rs|rb|java|c|h|cpp|md)\$?$'}, unknown: uncatalogued}
examples:
  ag -i todo src: reads read:src
  ag --pager ./run.sh x: hidden-code
  ag --context 2 todo src: uncatalogued
