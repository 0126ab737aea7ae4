package cli

import (
	"bytes"
	"cmp"
	"os"
	"slices"

	"regate/internal/audit"
	"regate/internal/config"
	"regate/internal/gate"
)

// failingLayers returns the layers whose rules fail now, with the error of each. A rule may fail
// only on some commands, so it tries a few everyday ones, and again those that the log shows to have failed.
func failingLayers(g *gate.Gate) (failing []gate.Layer) {
	const mostRetried = 20
	cwd, _ := os.Getwd()
	var retried []audit.Input
	_ = audit.Decisions(g.Config.Places.State, config.Log{}).Reader().Read(func(line []byte) error {
		if !bytes.Contains(line, []byte(`"error":`)) {
			return nil
		}
		if entry, err := audit.Parse(line); err == nil && !slices.ContainsFunc(retried, func(in audit.Input) bool { return in.Subject() == entry.Input.Subject() }) {
			retried = append(retried[max(0, len(retried)-mostRetried+1):], entry.Input)
		}
		return nil
	})
	for _, command := range []string{"ls", "git push origin main", "kubectl delete pod a", "npm install a", "curl https://example.com/"} {
		retried = append(retried, audit.Input{Tool: "Bash", Command: command, Cwd: cwd, PermissionMode: "default"})
	}
	for _, in := range retried {
		call, ok := in.Call()
		if !ok {
			continue
		}
		call.Agent = cmp.Or(call.Agent, defaultAgent().Name())
		for _, layer := range judge(g, call).Layers {
			known := func(other gate.Layer) bool { return other.Layer == layer.Layer && other.Name == layer.Name }
			if layer.Error != "" && !slices.ContainsFunc(failing, known) {
				failing = append(failing, layer)
			}
		}
	}
	return failing
}

// failureOf returns the error of one bundle among the failing layers, or "".
func failureOf(failing []gate.Layer, layer config.Layer, name string) string {
	for _, l := range failing {
		if l.Layer == layer && l.Name == name {
			return l.Error
		}
	}
	return ""
}
