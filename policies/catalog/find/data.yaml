about: Search for files (GNU, BSD or bfs)
aliases: [gfind, bfs]
literal_paths: true
language: find
examples:
  find . -name '*.go' -not -path './vendor/*': reads
  find src -type f -exec wc -l {} +: reads
  find . -name '*.log' -delete: delete
  find . -fprint list.txt: write write:list.txt
