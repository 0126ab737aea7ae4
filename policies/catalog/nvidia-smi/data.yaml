about: Query NVIDIA graphics processors
syntax: single-dash
stdin: none
switches: -L|--list-gpus -q|--query -x|--xml-format -h|--help --version
options: -i|--id -d|--display -l|--loop --query-gpu --query-compute-apps --format
flags:
  -f|--filename: write
  -r|--gpu-reset: {effects: [system]}
  -pm|--persistence-mode: {value: text, effects: [system]}
  -pl|--power-limit: {value: text, effects: [system]}
examples:
  nvidia-smi --query-gpu=name,memory.used --format=csv: reads
  nvidia-smi -pl 200: system
