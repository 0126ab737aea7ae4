package display

import (
	"bytes"
	"testing"
)

func TestInert(t *testing.T) {
	for text, want := range map[string]string{
		`grep "a\b" é 日本 �`: `grep "a\b" é 日本 �`,
		"a\nb\r\tc":         `a\nb\r\tc`,
		"\x1b[2J\x07\x7f":   `\x1b[2J\a\x7f`,
		"\u009b1m":          `\u009b1m`,
		"a\u202eb\u200b":    `a\u202eb\u200b`,
		"a\u2028b":          `a\u2028b`,
		"\xff\x00":          `\xff\x00`,
	} {
		if got := Inert(text); got != want {
			t.Errorf("Inert(%q) = %s, want %s", text, got, want)
		}
	}
	if got := InertLines("a\x1b\nb"); got != "a\\x1b\nb" {
		t.Errorf("InertLines gave %q", got)
	}
}

func TestShorten(t *testing.T) {
	for text, want := range map[string]string{"éééé": "éééé", "ééééé": "ééé…", "": ""} {
		if got := Shorten(text, 4); got != want {
			t.Errorf("Shorten(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestPaletteFor(t *testing.T) {
	for _, c := range []struct{ force, no, want string }{
		{"", "", "x"}, {"1", "", "\x1b[31mx\x1b[0m"}, {"1", "1", "x"},
	} {
		t.Setenv("CLICOLOR_FORCE", c.force)
		t.Setenv("NO_COLOR", c.no)
		if got := PaletteFor(new(bytes.Buffer)).Red("x"); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
