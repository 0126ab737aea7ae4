version: "2"
linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, nilnesserr, unconvert, usestdlibvars, wastedassign]
  settings:
    # The import rules of CONTRIBUTING.md. Tests may import anything.
    depguard:
      rules:
        leaves:
          files: ["**/internal/document/*.go", "**/internal/limit/*.go", "!$test"]
          deny:
            - {pkg: regate/, desc: document and limit import nothing of ours}
        plumbing:
          files: ["**/internal/plumbing/**/*.go", "!$test"]
          list-mode: lax
          allow: [regate/internal/plumbing, regate/internal/limit, regate/internal/document]
          deny:
            - {pkg: regate/, desc: plumbing knows nothing that is particular to regate}
        only-cli-names-an-agent:
          files: ["**/internal/**/*.go", "!**/internal/cli/*.go", "!$test"]
          deny:
            - {pkg: regate/internal/agent/, desc: use the agent.Agent interface}
        agent:
          files: ["**/internal/agent/*.go", "**/internal/agent/**/*.go", "!$test"]
          list-mode: lax
          allow: [regate/internal/agent, regate/internal/plumbing, regate/internal/limit, regate/internal/document]
          deny:
            - {pkg: regate/, desc: an agent only translates}
        config:
          files: ["**/internal/config/*.go", "!$test"]
          list-mode: lax
          allow: [regate/internal/plumbing, regate/internal/limit, regate/internal/document, regate/internal/policy/source]
          deny:
            - {pkg: regate/, desc: "config imports nothing that fetches, logs or compiles"}
            - {pkg: github.com/open-policy-agent/, desc: config compiles nothing}
        catalog:
          files: ["**/internal/catalog/*.go", "!$test"]
          list-mode: lax
          allow: [regate/internal/plumbing, regate/internal/limit, regate/internal/document, regate/internal/analysis/command]
          deny:
            - {pkg: regate/, desc: the catalog touches no disk and judges nothing}
        analysis:
          files: ["**/internal/analysis/*.go", "**/internal/analysis/**/*.go", "!$test"]
          list-mode: lax
          allow: [regate/internal/plumbing, regate/internal/limit, regate/internal/document, regate/internal/analysis, regate/internal/catalog]
          deny:
            - {pkg: regate/, desc: the analysis states facts and knows no policy}
            - {pkg: os/exec, desc: judging a command runs no program}
        what-the-hook-reads:
          files: ["**/internal/bundle/*.go", "**/internal/gate/*.go", "**/internal/policy/*.go", "!$test"]
          deny:
            - {pkg: regate/internal/bundle/build, desc: the hook only reads the store}
            - {pkg: regate/internal/bundle/fetch, desc: the hook only reads the store}
            - {pkg: net/http, desc: judging a command never waits on the network}
        cli-is-the-top:
          files: ["**/internal/**/*.go", "!**/internal/cli/*.go", "!**/internal/cli/**/*.go", "!$test"]
          deny:
            - {pkg: regate/internal/cli, desc: nothing below the command line prints}
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
