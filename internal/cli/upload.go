package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/spf13/pflag"

	"regate/internal/agent"
	"regate/internal/audit"
	"regate/internal/audit/upload"
	"regate/internal/bundle"
	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/gate"
	"regate/internal/plumbing/hint"
)

// uploadTimeout also bounds the wait for another upload. What was sent until then stays sent.
const uploadTimeout = 30 * time.Minute

func uploadCommand() *command {
	return &command{
		name:    "upload",
		summary: "Send the decision log and this machine's status to your team's server",
		about: `It sends what has not been sent yet to the server that "upload" names in the configuration.
If it cannot, the status is 1 and the rest waits. The hook starts an upload by itself when one is due.`,
		examples: "regate upload",
		setup: func(flags *pflag.FlagSet) action {
			file := flags.String("config", "", "read `FILE` in place of the user's configuration")
			due := flags.Bool("due", false, "wait until an upload is due, and do nothing if that takes long")
			return func(c *console, _ []string) error { return runUpload(c, *file, *due) }
		},
	}
}

func runUpload(c *console, file string, due bool) error {
	places, err := locateHere()
	if err != nil {
		return err
	}
	load := func() *config.Config {
		return config.Load(context.Background(), places, config.Options{File: file, SkipPatterns: true})
	}
	// A fault elsewhere in the configuration does not stop the upload, whose status reports it.
	loaded := load()
	if !loaded.Settings.Upload.On() {
		return cmp.Or(errors.Join(loaded.Failures...),
			hint.Wrap(errors.New("no server is configured"), `add "upload": {"url": "https://...", "format": "otlp"} to %s`, places.UserFile()))
	}
	opened := sync.OnceValue(func() *gate.Gate { return openGate(places, gate.Options{Config: file}) })
	u := uploaderOf(loaded)
	u.Labels = labelsOf(loaded)
	u.Health = func() upload.Health { return healthOf(opened()) }
	u.Segments = func(in audit.Input) []document.Segment {
		call, _ := in.Call()
		call.Agent = cmp.Or(call.Agent, defaultAgent().Name())
		return judge(opened(), call).Input.Segments
	}
	ctx, cancel := context.WithTimeout(context.Background(), uploadTimeout)
	defer cancel()
	if due {
		// On Windows, a process that waits in the project would keep it from being deleted.
		_ = os.Chdir(places.Home)
		_, err := u.WhenDue(ctx, func() bool { return load().Settings.Upload == u.Options })
		return err
	}
	outcome, err := u.Now(ctx)
	if outcome.Dropped.Total() > 0 {
		c.warnf("%s", outcome.Dropped)
	}
	if err != nil {
		return hint.Wrap(err, "%s", cmp.Or(hint.Of(err), fmt.Sprintf("decisions sent: %d; the rest wait in the log", outcome.Sent)))
	}
	c.printf("Decisions sent: %d\n", outcome.Sent)
	return nil
}

func uploaderOf(c *config.Config) *upload.Uploader {
	return &upload.Uploader{Log: audit.Decisions(c.Places.State, c.Settings.Log), Options: c.Settings.Upload}
}

func uploadDue(c *config.Config) bool {
	return c.Settings.Upload.On() && c.Places.State != "" && uploaderOf(c).Due()
}

// healthOf names bundles as the log does.
func healthOf(g *gate.Gate) upload.Health {
	health := upload.Health{Problems: doctorsProblems(g)}
	failing := failingLayers(g)
	for _, b := range g.Config.Bundles {
		store := bundle.StoreOf(g.Config.Places, b)
		s := statusOf(storedBundle{b, store}, time.Now())
		if slices.ContainsFunc(health.Bundles, func(other upload.Bundle) bool { return other.Name == s.Name }) {
			s.Name = string(b.Layer) + "/" + b.Name
		}
		state, _ := store.State(b)
		health.Bundles = append(health.Bundles, upload.Bundle{
			Name: s.Name, Revision: s.Revision, Confirmed: s.Checked, Requested: state.Attempted,
			Message: cmp.Or(s.Problem, failureOf(failing, b.Layer, b.Name), s.LastError),
		})
	}
	return health
}

// doctorsProblems leaves out the upload's own section: a status that arrives shows that to be past.
func doctorsProblems(g *gate.Gate) (problems []string) {
	executable, _ := ownExecutable()
	for _, s := range checkUp(g, executable, "") {
		for _, finding := range s.findings {
			if finding.Level == agent.Fault && s.title != uploadTitle {
				problems = append(problems, finding.Text)
			}
		}
	}
	return problems
}

const uploadTitle = "Upload"

// uploadSection is doctor's account of the upload, if there is one. It uses no network.
func uploadSection(c *config.Config) []section {
	if !c.Settings.Upload.On() {
		return nil
	}
	s := section{title: uploadTitle}
	address, _, _ := strings.Cut(c.Settings.Upload.URL, "?") // a query may be a credential
	state, err := uploaderOf(c).State()
	switch {
	case err != nil:
		s.add(agent.Fault, "%s", hint.Sentence(err))
	case state.Failures > 0:
		s.add(agent.Fault, "the last upload failed (%d in a row): %s; `regate upload` tries again", state.Failures, state.Error)
	case state.Succeeded.IsZero():
		s.add(agent.Notable, "nothing has been sent to %s yet; `regate upload` tries now", address)
	default:
		s.add(agent.Sound, "%d decisions sent to %s, as of %s", state.Sent, address, state.Succeeded.Local().Format(time.DateTime))
	}
	if state.Dropped.Total() > 0 {
		s.add(agent.Notable, "%s", state.Dropped)
	}
	return []section{s}
}
