about: Show the busiest processes
switches: -b|--batch -c|--cmdline-toggle -H|--threads-show -i|--idle-toggle -S|--accum-time-toggle -1 -F -R -h|--help -V|--version
options: -n|--iterations -d|--delay -p|--pid -o|--sort-override -O -u|--filter-only-euser -U|--filter-any-user -w|--width? -l -s -E -e
when:
  # Otherwise it takes keys from its input, and one of them kills.
  - {without: --batch -l, unknown: uncatalogued}
incidental: {writes: [~/.config/procps]}
examples:
  top -bn1: reads
  top -l 1 -n 10 -o cpu: reads
  top: uncatalogued
