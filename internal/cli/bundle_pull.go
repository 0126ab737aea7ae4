package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/spf13/pflag"

	"regate/internal/bundle"
	"regate/internal/bundle/archive"
	"regate/internal/bundle/fetch"
	"regate/internal/config"
	"regate/internal/plumbing/display"
	"regate/internal/plumbing/hint"
)

// pullTimeout also bounds the wait for another pull of the same bundle.
const pullTimeout = 10 * time.Minute

func bundlePullCommand() *command {
	return &command{
		name:     "pull",
		operands: "[NAME...]",
		summary:  "Fetch, verify and put in force the configured bundles",
		about: `Whatever goes wrong, the last good copy stays in force, and the status is 1.
The hook starts a pull by itself when one is due. Only an administrator can pull managed bundles.`,
		examples: `regate bundle pull
regate bundle pull acme --allow-older
sudo regate bundle pull --managed`,
		setup: func(flags *pflag.FlagSet) action {
			var options bundle.PullOptions
			file := flags.String("config", "", "read `FILE` in place of the user's configuration")
			managed := flags.Bool("managed", false, "pull only the managed file's bundles")
			flags.BoolVar(&options.IfDue, "due", false, "skip, in silence, those whose refresh is not due")
			flags.BoolVar(&options.AllowOlder, "allow-older", false, "accept a bundle older than the one in force")
			return func(c *console, names []string) error {
				bundles, sound, err := configuredBundles(c, *file, *managed, names)
				if err != nil {
					return err
				}
				if len(bundles) == 0 && sound && !options.IfDue {
					c.printf(noBundles)
				}
				if !pullAll(c, bundles, options, *managed || len(names) > 0) || !sound {
					return errReported
				}
				return nil
			}
		},
	}
}

// pullAll passes over the managed bundles that this user may not pull, unless they were asked for.
func pullAll(c *console, bundles []storedBundle, options bundle.PullOptions, askedFor bool) (ok bool) {
	ok = true
	for _, b := range bundles {
		outcome, inForce, err := pull(c, b, options)
		forbidden := b.Layer == config.Managed && errors.Is(err, fs.ErrPermission) && inForce == nil
		switch {
		case forbidden && !askedFor:
			c.printf("%s: managed; the system's timer pulls it\n", c.paint.Cyan(b.Name))
		case err != nil:
			advice := "no earlier copy is stored"
			if forbidden {
				advice = "run this as an administrator"
			} else if inForce != nil {
				advice = "the last good copy is kept: " + describeCopy(inForce)
			}
			c.report(hint.Wrap(fmt.Errorf("%s: %w", b.Name, err), "%s", advice))
			ok = false
		case outcome == bundle.Updated:
			c.printf("%s: %s %s\n", c.paint.Cyan(b.Name), c.paint.Green("pulled"), describeCopy(inForce))
		case outcome == bundle.Unchanged:
			c.printf("%s: up to date at %s\n", c.paint.Cyan(b.Name), describeCopy(inForce))
		}
	}
	return ok
}

func pull(c *console, b storedBundle, options bundle.PullOptions) (bundle.Outcome, *bundle.Copy, error) {
	var progress fetch.Progress
	if display.IsTerminal(c.stderr) {
		const clearLine = "\r\x1b[K"
		defer func() { _, _ = fmt.Fprint(c.stderr, clearLine) }()
		progress = func(done, total int64) {
			line := fmt.Sprintf("%s: %d KiB", b.Name, done>>10)
			if total > 0 {
				line += fmt.Sprintf(" of %d KiB (%d%%)", total>>10, 100*done/total)
			}
			_, _ = fmt.Fprint(c.stderr, clearLine, line)
		}
		progress(0, -1)
	}
	options.Fetch = func(ctx context.Context, e config.Bundle, etag string) (archive.Download, error) {
		return fetch.Get(ctx, e, etag, progress)
	}
	ctx, cancel := context.WithTimeout(context.Background(), pullTimeout)
	defer cancel()
	return b.Store.Pull(ctx, b.Bundle, options)
}
