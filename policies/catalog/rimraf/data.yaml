about: Remove files and directories
aliases: [del-cli, premove]
objections:
  recursive: true
  options: --impl --tmp --max-retries --retry-delay --backoff --max-backoff
  switches: -d|--dry-run
  operands: [delete...]
  when: [{with: --dry-run, operands: [text...]}]
examples:
  rimraf src: delete delete:src uncatalogued
  del-cli --dry-run src: uncatalogued
