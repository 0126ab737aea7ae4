package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"regate/internal/bundle/archive"
	"regate/internal/bundle/build"
	"regate/internal/plumbing/fileio"
	"regate/internal/plumbing/hint"
)

func bundleSignCommand() *command {
	return &command{
		name:     "sign",
		operands: "FILE",
		summary:  "Sign an archive again with a new serial, to promote it or to roll back",
		about: `The policy and its data stay as they are, and so do the revision and the scope unless you
give others. The earlier signature is replaced without being checked: sign only an archive that you kept.`,
		examples: `regate bundle sign last-good.tar.gz -o acme.tar.gz --signing-key key.pem
regate bundle sign acme.tar.gz --signing-key production.pem --revision v13`,
		setup: func(flags *pflag.FlagSet) action {
			output := flags.StringP("output", "o", "", "write the archive to `FILE` (default: in place)")
			chosen := releaseFlags(flags, "the archive's", "the time in milliseconds")
			return func(c *console, operands []string) error {
				release, err := chosen()
				if err != nil {
					return err
				}
				return signBundle(c, operands[0], cmp.Or(*output, operands[0]), release)
			}
		},
	}
}

func signBundle(c *console, path, output string, release build.Release) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() || filepath.Ext(path) == ".rego" {
		return hint.Wrap(fmt.Errorf("%s is no archive", path), "`regate bundle build` makes and signs one")
	}
	if release.SigningKey == "" {
		return hint.Wrap(errors.New("there is no key to sign with"), "give --signing-key")
	}
	if fileio.Same(output, release.SigningKey) || filepath.Ext(output) == ".rego" {
		return hint.Wrap(fmt.Errorf("the archive would replace %s", output), "give -o a name such as bundle.tar.gz")
	}
	content, err := archive.Local(path)
	if err != nil {
		return err
	}
	built, earlier, err := build.Again(content, release)
	if err != nil {
		return err
	}
	if earlier != nil && built.Serial < *earlier {
		c.warnf("the serial was %d; a machine that has pulled that refuses %d", *earlier, built.Serial)
	}
	return writeArchive(c, "Signed", output, built, release)
}
