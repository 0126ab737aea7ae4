about: Run WordPress in containers
packages: ["@wordpress/env"]
objections:
  subcommands: {run: {syntax: posix, remote: true, operands: [text, command]}}
  irreversible: [destroy|clean|reset]
examples:
  wp-env clean all: irreversible uncatalogued
  wp-env run cli wp db reset: irreversible uncatalogued
  wp-env start: uncatalogued
