package hint

import (
	"errors"
	"fmt"
	"io/fs"
	"testing"
)

func TestHintSurvivesWrapping(t *testing.T) {
	err := fmt.Errorf("reading: %w", Wrap(fs.ErrNotExist, "create %s", "it"))
	if got, want := Sentence(err), "reading: file does not exist; create it"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if !errors.Is(err, fs.ErrNotExist) {
		t.Error("the cause is lost")
	}
	if Wrap(nil, "x") != nil || Of(fs.ErrNotExist) != "" {
		t.Error("a hint came from nowhere")
	}
}

func TestNearest(t *testing.T) {
	candidates := []string{"check", "install", "uninstall", "log", "allowed_directories"}
	for word, want := range map[string]string{
		"chekc": "check", "instal": "install", "unistall": "uninstall", "LOG": "log",
		"allowed": "allowed_directories", "allowedDirectories": "allowed_directories", "zebra": "", "x": "", "": "",
	} {
		if got := Nearest(word, candidates); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", word, got, want)
		}
	}
}
