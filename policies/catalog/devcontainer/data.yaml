about: Run commands in a development container
packages: ["@devcontainers/cli"]
objections:
  subcommands:
    exec: {syntax: posix, remote: true, options: --workspace-folder --container-id --config --remote-env, operands: [command]}
examples:
  devcontainer exec --workspace-folder . dropdb shop: remote-write irreversible uncatalogued
  devcontainer up: uncatalogued
