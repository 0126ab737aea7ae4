package cli

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/pflag"

	"regate/internal/bundle/build"
	"regate/internal/config"
	"regate/internal/plumbing/display"
	"regate/internal/plumbing/fileio"
	"regate/internal/plumbing/hint"
)

func bundleBuildCommand() *command {
	return &command{
		name:     "build",
		operands: "DIR",
		summary:  "Test a bundle, sign it and write it as an archive",
		about: `The archive is an ordinary OPA bundle, without the tests. Its serial keeps
machines from going back to an earlier one. DIR may also be a single .rego file.`,
		examples: `regate bundle build policy -o acme.tar.gz --signing-key key.pem
regate bundle build policy -o acme.tar.gz --signing-key ec.pem --algorithm ES256 --revision v12`,
		setup: func(flags *pflag.FlagSet) action {
			output := flags.StringP("output", "o", "bundle.tar.gz", "write the archive to `FILE`")
			chosen := releaseFlags(flags, "the manifest's, or a digest", "the manifest's, or the time in milliseconds")
			return func(c *console, operands []string) error {
				release, err := chosen()
				if err != nil {
					return err
				}
				return buildBundle(c, operands[0], *output, release)
			}
		},
	}
}

// releaseFlags declares the flags that build and sign share, and returns what reads them.
func releaseFlags(flags *pflag.FlagSet, defaultRevision, defaultSerial string) func() (build.Release, error) {
	var release build.Release
	flags.StringVar(&release.SigningKey, "signing-key", "", "sign with this private key: `PEM` text, or its file")
	flags.StringVar(&release.Algorithm, "algorithm", config.DefaultAlgorithm, "the `NAME` of the signature's algorithm")
	flags.StringVar(&release.Scope, "scope", "", "the `TEXT` of the signature's scope, for entries that ask for one")
	flags.StringVar(&release.Revision, "revision", "", "the `TEXT` that names it in logs (default: "+defaultRevision+")")
	serial := flags.Int64("serial", 0, "the bundle's place `N` in order (default: "+defaultSerial+")")
	return func() (build.Release, error) {
		if flags.Changed("serial") {
			release.Serial = serial
		}
		if flags.Changed("signing-key") && release.SigningKey == "" {
			return release, hint.Wrap(errors.New("the signing key is empty"), "is the variable that should hold it set?")
		}
		if release.Scope != "" && release.SigningKey == "" {
			return release, hint.Wrap(errors.New("a scope is part of a signature"), "give --signing-key")
		}
		return release, nil
	}
}

func buildBundle(c *console, path, output string, release build.Release) error {
	if fileio.Same(output, path) || fileio.Same(output, release.SigningKey) || filepath.Ext(output) == ".rego" {
		return hint.Wrap(fmt.Errorf("the archive would replace %s", output), "give -o a name such as bundle.tar.gz")
	}
	if err := testBundle(c, path); errors.Is(err, errReported) {
		return errors.New("the tests fail, so nothing was built")
	} else if err != nil {
		return err
	}
	built, err := build.Bundle(path, release)
	if err != nil {
		return err
	}
	return writeArchive(c, "Built", output, built, release)
}

func writeArchive(c *console, done, output string, built build.Built, release build.Release) error {
	if err := fileio.Replace(output, built.Archive, 0o644); err != nil {
		return fmt.Errorf("cannot write %s: %w", output, err)
	}
	signature := "signed with " + release.Algorithm
	if release.SigningKey == "" {
		signature = "unsigned"
	}
	c.printf("%s %s: revision %s, serial %d, %s\n", c.paint.Green(done), display.Inert(output), display.Inert(built.Revision), built.Serial, signature)
	return nil
}
