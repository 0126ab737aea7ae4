package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"regate/internal/bundle"
	"regate/internal/config"
	"regate/internal/gate"
	"regate/internal/plumbing/display"
)

func bundleStatusCommand() *command {
	return &command{
		name:     "status",
		operands: "[NAME...]",
		summary:  "Show each bundle's revision, signer, age and last error",
		about:    "It uses no network. The status is 1 if an enforced bundle is missing, revoked,\npast its max_age, or has a rule that fails.",
		examples: `regate bundle status
regate bundle status --json`,
		setup: func(flags *pflag.FlagSet) action {
			file := flags.String("config", "", "read `FILE` in place of the user's configuration")
			asJSON := flags.Bool("json", false, "print one JSON object for each bundle")
			return func(c *console, names []string) error {
				bundles, sound, err := configuredBundles(c, *file, false, names)
				if err != nil {
					return err
				}
				if len(bundles) == 0 && sound && !*asJSON {
					c.printf(noBundles)
				}
				places, _ := locateHere()
				now, failing := time.Now(), failingLayers(openGate(places, gate.Options{Config: *file}))
				for _, b := range bundles {
					status := statusOf(b, now)
					status.Problem = cmp.Or(status.Problem, failureOf(failing, b.Layer, b.Name))
					sound = sound && (status.Problem == "" || !status.Enforced)
					if !*asJSON {
						status.print(c, now)
					} else if err := json.NewEncoder(c.stdout).Encode(status); err != nil {
						return err
					}
				}
				if !sound {
					return errReported
				}
				return nil
			}
		},
	}
}

// bundleStatus is one line of `bundle status --json`.
type bundleStatus struct {
	Name     string       `json:"name"`
	Layer    config.Layer `json:"layer"`
	URL      string       `json:"url"`
	Enforced bool         `json:"enforced"`
	// Problem is why the bundle makes calls fail.
	Problem   string    `json:"problem,omitempty"`
	Revision  string    `json:"revision,omitempty"`
	Serial    *int64    `json:"serial,omitempty"`
	Signer    string    `json:"signer,omitempty"`
	Checked   time.Time `json:"checked,omitzero"`
	NextPull  time.Time `json:"next_pull,omitzero"`
	Failures  int       `json:"failures"`
	LastError string    `json:"last_error,omitempty"`

	stored *bundle.Copy
}

func statusOf(b storedBundle, now time.Time) bundleStatus {
	state, _ := b.Store.State(b.Bundle) // Open reports a fault in it
	s := bundleStatus{
		Name: b.Name, Layer: b.Layer, Enforced: b.Enforced(),
		NextPull: state.Next(b.Bundle), Failures: state.Failures, LastError: state.Error, stored: state.Current,
	}
	s.URL, _, _ = strings.Cut(b.URL, "?") // a query may be a credential
	if c := s.stored; c != nil {
		s.Revision, s.Serial, s.Signer, s.Checked = c.Revision, c.Serial, c.Signer, c.Checked
	}
	if _, err := b.Store.Open(b.Bundle, now); err != nil {
		s.Problem = err.Error()
	}
	return s
}

func (s bundleStatus) print(c *console, now time.Time) {
	standing := c.paint.Green("in force")
	if s.Problem != "" {
		standing = c.paint.Red("failing")
	} else if !s.Enforced {
		standing = c.paint.Yellow("logged, not enforced")
	}
	c.printf("%s (%s): %s\n", c.paint.Cyan(s.Name), s.Layer, standing)
	row := func(label, value string) {
		if value != "" {
			c.printf("  %s %s\n", c.paint.Dim(fmt.Sprintf("%-10s", label)), display.Inert(value))
		}
	}
	row("url", s.URL)
	if s.stored != nil {
		row("revision", strings.TrimPrefix(describeCopy(s.stored), "revision "))
		if s.Signer == "" {
			row("signer", "none: not verified")
		} else {
			row("signer", fmt.Sprintf("%s (%s)", s.Signer, s.stored.Key))
		}
		row("age", now.Sub(s.Checked).Round(time.Second).String()+" since it was last confirmed")
	}
	if s.NextPull.After(now) {
		row("next pull", "in "+s.NextPull.Sub(now).Round(time.Second).String())
	} else {
		row("next pull", "due")
	}
	row("last error", s.LastError)
	row("problem", s.Problem)
}
