name: regate
arch: ${GOARCH}
version: ${VERSION}
section: devel
maintainer: The regate maintainers
description: |-
  Permission hook for Claude Code
  Approves shell commands that Rego policy shows to be harmless, and stops harmful ones.
license: Apache-2.0
contents:
  - {src: "${STAGE}/regate", dst: /usr/bin/regate, expand: true}
  - {src: "${STAGE}/completions/bash", dst: /usr/share/bash-completion/completions/regate, expand: true}
  - {src: "${STAGE}/completions/zsh", dst: /usr/share/zsh/vendor-completions/_regate, expand: true}
  - {src: "${STAGE}/completions/fish", dst: /usr/share/fish/vendor_completions.d/regate.fish, expand: true}
  - {src: "${STAGE}/docs", dst: /usr/share/doc/regate/docs, expand: true}
  - {src: README.md, dst: /usr/share/doc/regate/README.md}
  - {src: LICENSE, dst: /usr/share/doc/regate/copyright}
