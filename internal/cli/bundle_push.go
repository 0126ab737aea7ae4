package cli

import (
	"context"
	"os"

	"github.com/spf13/pflag"

	"regate/internal/bundle/fetch"
	"regate/internal/config"
	"regate/internal/plumbing/display"
	"regate/internal/plumbing/hint"
)

func bundlePushCommand() *command {
	return &command{
		name:     "push",
		operands: "FILE URL",
		summary:  "Publish a built bundle to an OCI registry",
		about:    "It logs in with Docker's credentials. To publish on a web server, upload FILE as you would any other.",
		examples: "regate bundle push acme.tar.gz oci://registry.example.com/security/regate:latest",
		setup: func(flags *pflag.FlagSet) action {
			var to config.Bundle
			flags.StringVar(&to.TokenFile, "token-file", "", "log in with the token or USER:PASSWORD in `FILE`")
			flags.StringVar(&to.CAFile, "ca-file", "", "also trust the certificates in `FILE`")
			flags.BoolVar(&to.PlainHTTP, "plain-http", false, "use no TLS, as for a registry on loopback")
			return func(c *console, operands []string) error {
				archive, err := os.ReadFile(operands[0])
				if err != nil {
					return hint.Wrap(err, "give the file that `regate bundle build` wrote")
				}
				to.URL = operands[1]
				digest, err := fetch.Push(context.Background(), to, archive)
				if err != nil {
					return err
				}
				c.printf("%s %s\n%s\n", c.paint.Green("Pushed"), display.Inert(to.URL), digest)
				return nil
			}
		},
	}
}
