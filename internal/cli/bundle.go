package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"regate/internal/bundle"
	"regate/internal/config"
	"regate/internal/plumbing/display"
	"regate/internal/plumbing/hint"
)

func bundleCommand() *command {
	return &command{
		name:    "bundle",
		summary: "Write, test, sign and ship policy",
		about:   "A bundle is an ordinary OPA bundle whose data.regate.decision judges each call.",
		examples: `regate bundle init policy
regate bundle test policy
regate bundle build policy -o acme.tar.gz --signing-key key.pem
regate bundle pull`,
		subcommands: []*command{
			bundleInitCommand(), bundleFixturesCommand(), bundleTestCommand(),
			bundleBuildCommand(), bundleSignCommand(), bundlePushCommand(), bundlePullCommand(), bundleStatusCommand(), bundleCompileCommand(),
		},
	}
}

// storedBundle is a configured bundle with the store that keeps it.
type storedBundle struct {
	config.Bundle
	Store bundle.Store
}

// configuredBundles returns the bundles with these names, or all. It reports
// the configuration's faults, which may hide entries, and then sound is false.
func configuredBundles(c *console, file string, managedOnly bool, names []string) (bundles []storedBundle, sound bool, err error) {
	places, err := locateHere()
	if managedOnly {
		places.Home, file = "", ""
	} else if err != nil {
		return nil, false, err
	}
	// A project has no bundles, so its files need not be read.
	places.Project = ""
	loaded := config.Load(context.Background(), places, config.Options{File: file, SkipPatterns: true})
	for _, failure := range loaded.Failures {
		c.report(failure)
	}
	var known []string
	for _, b := range loaded.Bundles {
		known = append(known, b.Name)
		if len(names) == 0 || slices.Contains(names, b.Name) {
			bundles = append(bundles, storedBundle{b, bundle.StoreOf(places, b)})
		}
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			return nil, false, hint.Wrap(fmt.Errorf("no bundle is named %q", name), "the configured ones are: %s", cmp.Or(strings.Join(known, ", "), "none"))
		}
	}
	return bundles, len(loaded.Failures) == 0, nil
}

const noBundles = "No bundles are configured. Add them to \"bundles\" in the configuration file.\n"

func describeCopy(c *bundle.Copy) string {
	text := "revision " + display.Inert(cmp.Or(c.Revision, "(none)"))
	if c.Serial != nil {
		text += fmt.Sprintf(", serial %d", *c.Serial)
	}
	return text
}
