package cli

import (
	"cmp"
	"runtime"
	"runtime/debug"

	"github.com/spf13/pflag"
)

// version is set by a release build: -ldflags '-X regate/internal/cli.version=v1.2.3'.
var version string

func versionCommand() *command {
	return &command{
		name:     "version",
		summary:  "Print the versions of regate, Go and OPA",
		examples: "regate version",
		setup: func(*pflag.FlagSet) action {
			return func(c *console, _ []string) error {
				c.printf("regate %s %s/%s, %s", ownVersion(), runtime.GOOS, runtime.GOARCH, runtime.Version())
				if opa := moduleVersion("github.com/open-policy-agent/opa"); opa != "" {
					c.printf(", OPA %s", opa)
				}
				c.printf("\n")
				return nil
			}
		},
	}
}

func ownVersion() string { return cmp.Or(version, moduleVersion("regate"), "(devel)") }

func moduleVersion(path string) string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return ""
	}
	for _, module := range append(info.Deps, &info.Main) {
		if module.Path == path {
			return module.Version
		}
	}
	return ""
}
