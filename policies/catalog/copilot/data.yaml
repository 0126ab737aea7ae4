about: GitHub's coding agent
effects: [run-code]
switches: -h|--help -v|--version -s|--silent
options: -p|--prompt --model
flags:
  --allow-all|--yolo: {tags: [changes-policy]}
  --allow-all-tools: {tags: [changes-policy]}
  --trust-folder: {tags: [changes-policy]}
examples:
  copilot -p hello: run-code
  copilot --allow-all -p hello: run-code tag:changes-policy
