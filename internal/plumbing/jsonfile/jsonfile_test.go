package jsonfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"regate/internal/limit"
	"regate/internal/plumbing/hint"
)

func TestParse(t *testing.T) {
	for _, content := range []string{
		`{"a":"é"}`, "\ufeff{\r\n\"a\": \"é\"\r\n}\r\n", `{"a":1,"a":"é"}`,
		"\xff\xfe{\x00\"\x00a\x00\"\x00:\x00\"\x00\xe9\x00\"\x00}\x00",
	} {
		if f, err := Parse("f", []byte(content)); err != nil || f.Get("a").Str != "é" {
			t.Errorf("%q: got %v, %v", content, f, err)
		}
	}
	for content, want := range map[string][2]string{
		"{\n \"é\": [1,]}":       {"f:2:10:", "remove the comma"},
		"{\n// why\n}":           {"f:2:1:", "remove the comment"},
		`{"a": "\s"}`:            {"f:1:9:", "backslash"},
		"{“a”: 1}":               {"f:1:2:", "double quotes"},
		`{"a": 1`:                {"f:1:7:", "missing"},
		"{\"a\": \"\xe9\"}":      {"f is not UTF-8", "save it"},
		"{\x00}\x00":             {"f is not UTF-8", "save it"},
		"{\"a\":\u00a01}":        {"f:1:6:", "no-break"},
		strings.Repeat("[", 1e5): {"f:1:", "missing"},
	} {
		_, err := Parse("f", []byte(content))
		if err == nil || !strings.HasPrefix(err.Error(), want[0]) || !strings.Contains(hint.Of(err), want[1]) {
			t.Errorf("%.20q: got %v (%s), want %q", content, err, hint.Of(err), want)
		}
	}
}

func TestSet(t *testing.T) {
	for _, c := range []struct {
		before string
		path   []any
		after  string
	}{
		{"{}\n", []any{"a"}, "{\n  \"a\": \"<\"\n}\n"},
		{` {"z": 1.50, "a": [ 1 ]} `, []any{"a"}, ` {"z": 1.50, "a": "<"} `},
		{`{"a": [1]}`, []any{"a", End}, `{"a": [1, "<"]}`},
		{`{"a": 1, "a": 2}`, []any{"a"}, `{"a": 1, "a": "<"}`},
		{"{\r\n\t\"z\": 1\r\n}", []any{"a", End}, "{\r\n\t\"z\": 1,\r\n\t\"a\": [\r\n\t\t\"<\"\r\n\t]\r\n}"},
		{"{\n  \"a\": []\n}", []any{"a", End}, "{\n  \"a\": [\n    \"<\"\n  ]\n}"},
	} {
		f := &File{Path: "f", Text: c.before}
		if err := f.Set("<", c.path...); err != nil || f.Text != c.after {
			t.Errorf("%q at %v: got %q, %v, want %q", c.before, c.path, f.Text, err, c.after)
		}
	}
	if err := (&File{Path: "f", Text: `{"a": 1}`}).Set(1, "a", End); err == nil || !strings.HasPrefix(err.Error(), "f:1:7:") {
		t.Errorf("appending to a number: %v", err)
	}
}

func TestDelete(t *testing.T) {
	for _, c := range []struct {
		path  []any
		after string
	}{
		{[]any{"a"}, `{"b": [2], "c": 3}`},
		{[]any{"b", 0}, `{"a": 1, "b": [], "c": 3}`},
		{[]any{"c"}, `{"a": 1, "b": [2]}`},
		{[]any{"d", 0}, `{"a": 1, "b": [2], "c": 3}`},
	} {
		f := &File{Path: "f", Text: `{"a": 1, "b": [2], "c": 3}`}
		if f.Delete(c.path...); f.Text != c.after {
			t.Errorf("%v: got %s, want %s", c.path, f.Text, c.after)
		}
	}
}

func TestWriteFollowsADanglingLink(t *testing.T) {
	dir := t.TempDir()
	link := filepath.Join(dir, "link")
	if err := os.Symlink(filepath.Join("new", "target"), link); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	if err := (&File{Path: link, Text: "{}"}).Write(0o600); err != nil {
		t.Fatal(err)
	}
	if content, err := os.ReadFile(filepath.Join(dir, "new", "target")); string(content) != "{}" {
		t.Errorf("got %q, %v", content, err)
	}
}

func TestReadRefusesWhatCouldStall(t *testing.T) {
	dir := t.TempDir()
	huge := filepath.Join(dir, "huge")
	if err := os.WriteFile(huge, make([]byte, limit.SettingsFile+1), 0o600); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{dir: "not a regular file", huge: "limit of 1 MB"} {
		if _, err := Read(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", path, err, want)
		}
	}
}
