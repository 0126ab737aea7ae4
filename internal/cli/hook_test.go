package cli

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"regate/internal/agent"
	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/gate"
)

func TestAPayloadThatNeverEndsGetsTheManagedAnswer(t *testing.T) {
	places := config.Places{Managed: t.TempDir()}
	if err := os.WriteFile(filepath.Join(places.Managed, "config.json"), []byte(`{"on_error": "deny"}`), 0o644); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { findPlaces = config.Locate })
	findPlaces = func(_, _ string) (config.Places, error) {
		return places, nil
	}
	stdin, client := io.Pipe()
	defer func() { _ = client.Close() }()
	var stdout strings.Builder
	if err := hook(&console{stdin: stdin, stdout: &stdout}, hookOptions{}, nil); err != nil || !strings.Contains(stdout.String(), `"deny"`) {
		t.Errorf("got %s, %v", &stdout, err)
	}
}

func TestTheLogKeepsBundlesOfOneNameApart(t *testing.T) {
	result := &gate.Result{Input: &document.Input{}, Layers: []gate.Layer{{Layer: config.Managed, Name: "acme", Revision: "1"}, {Layer: config.User, Name: "acme", Revision: "2"}}}
	got := logEntry(config.Only(config.Places{}, "config.json", "{}"), agent.Request{}, result, document.None, time.Now()).Bundles
	if got["acme"].Revision != "1" || got["user/acme"].Revision != "2" {
		t.Errorf("got %v", got)
	}
}
