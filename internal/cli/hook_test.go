package cli

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"regate/internal/config"
)

func TestAPayloadThatNeverEndsGetsTheManagedAnswer(t *testing.T) {
	places := config.Places{Managed: t.TempDir()}
	if err := os.WriteFile(filepath.Join(places.Managed, "config.json"), []byte(`{"on_error": "deny"}`), 0o644); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { locate = config.Locate })
	locate = func(string) (config.Places, error) {
		return places, nil
	}
	stdin, client := io.Pipe()
	defer func() { _ = client.Close() }()
	var stdout strings.Builder
	if err := hook(&console{stdin: stdin, stdout: &stdout}, hookOptions{}, nil); err != nil || !strings.Contains(stdout.String(), `"deny"`) {
		t.Errorf("got %s, %v", &stdout, err)
	}
}
