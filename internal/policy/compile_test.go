package policy

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"regate/internal/catalog"
	"regate/internal/document"
	"regate/internal/plumbing/hint"
	"regate/internal/policy/compile"
	"regate/internal/policy/source"
)

const (
	asks   = "package regate\ndecision := {\"verdict\": \"ask\"}\n"
	denies = "package regate\ndecision := {\"verdict\":\"deny\"}\n" // as long as asks
)

func verdictOf(t *testing.T, b *Bundle) document.Verdict {
	t.Helper()
	decision, err := b.Decide(t.Context(), inputOf("ls"), nil, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return decision.Verdict
}

func TestRefusals(t *testing.T) {
	const uses = "decision := {\"verdict\": \"ask\"} if helper\n"
	for _, c := range []struct {
		rules string
		want  []string
	}{
		{"verdict := \"ask\"", []string{"main.rego:1", "data.regate.decision", "add a rule"}},
		{"decision := {", []string{"main.rego:2", "rego_parse_error"}},
		{"decision := absent", []string{"main.rego:2", "absent"}},
		{"decision := absent(1)", []string{"main.rego:2", "undefined function absent"}},
		{uses + "helper if http.send(input.request)", []string{"main.rego:3", "http.send", "network"}},
		{uses + "helper if net.lookup_ip_addr(input.host)", []string{"main.rego:3", "net.lookup_ip_addr", "network"}},
		{uses + "helper if { [x | x := opa.runtime().env.HOME] }", []string{"main.rego:3", "opa.runtime", "host"}},
		{uses + "helper if { time.now_ns() with time.now_ns as opa.runtime }", []string{"main.rego:3", "opa.runtime"}},
		{uses + "helper if { f(1) with f as http.send }\nf(x) := x", []string{"main.rego:3", "http.send"}},
		{uses + "helper := true\nunused := opa.runtime()", []string{"main.rego:4", "opa.runtime"}},
		{uses + "helper if {\n\tinput.tool\n\tsome x in 1\n\tx\n}", []string{"main.rego:5", "data.regate.helper", "cannot be precompiled", "another way"}},
		{uses + "helper if pairs[_]\npairs[x].a := 1 if x := \"k\"\npairs[x].b := 2 if pairs[x].a", []string{"main.rego:5", "data.regate.pairs"}},
		{
			uses + "helper if {\n\tx := true\n\tdata.tools[input.tool].on with is_string as x\n}",
			[]string{"main.rego:5", "data.regate.helper", "variable key"},
		},
		{uses + "helper := true\ntaken := 1", []string{"main.rego:4", "conflicting rule for data path regate/taken"}},
	} {
		_, err := Load(writeFiles(t, map[string]string{
			"main.rego":        "package regate\n" + c.rules,
			"tools.rego":       "package tools.Bash\non := true",
			"regate/data.yaml": "taken: 2",
		}), "")
		for _, want := range c.want {
			if err == nil || !strings.Contains(hint.Sentence(err), want) {
				t.Errorf("%s\ngot %v\nwant %q", c.rules, err, want)
			}
		}
	}
}

func TestWhatIsRead(t *testing.T) {
	root := writeFiles(t, map[string]string{
		"rules/main.rego":      "package regate\ndecision := {\"verdict\": data.team.answer} if { data.limits.size == 3; not data.fixtures }",
		"rules/main_test.rego": "not Rego",
		"team/data.yaml":       "answer: deny",
		"limits/data.json":     `{"size": 3}`,
		"fixtures/data.json":   "not JSON",
		"schema.json":          "not JSON",
		".git/x.rego":          "not Rego",
		".manifest":            `{"revision": "r7"}`,
	})
	b, err := Load(root, "")
	if err != nil {
		t.Fatal(err)
	}
	if verdict := verdictOf(t, b); verdict != document.Deny || b.Revision != "r7" {
		t.Errorf("got %s at revision %q", verdict, b.Revision)
	}
	for _, name := range []string{"absent", "schema.json"} {
		if _, err := Load(filepath.Join(root, name), ""); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestLinks(t *testing.T) {
	elsewhere := writeFiles(t, map[string]string{"main.rego": asks})
	for _, c := range []struct{ name, target, wantError string }{
		{"main.rego", filepath.Join(elsewhere, "main.rego"), ""},
		{"folder", elsewhere, ""},
		{"main.rego", "absent", "main.rego"},
		{"loop", ".", "loop"},
	} {
		root := t.TempDir()
		for name, target := range map[string]string{c.name: c.target, ".#main.rego": "dev@host.1", "notes": "absent"} {
			if err := os.Symlink(target, filepath.Join(root, name)); err != nil {
				t.Skip("no symbolic links here:", err)
			}
		}
		switch b, err := Load(root, ""); {
		case c.wantError == "" && (err != nil || verdictOf(t, b) != document.Ask),
			c.wantError != "" && (err == nil || !strings.Contains(err.Error(), c.wantError)):
			t.Errorf("%s -> %s: got the error %v, or no verdict", c.name, c.target, err)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	utf16 := func(text string) string {
		encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		return encoded
	}
	for name, save := range map[string]func(string) string{
		"BOM":    func(text string) string { return "\uFEFF" + text },
		"CRLF":   func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
		"UTF-16": utf16,
	} {
		b := loadFiles(t, map[string]string{
			"main.rego":   save("# METADATA\n# title: as\npackage regate\ndecision := {\"verdict\": concat(\"\", [rego.metadata.chain()[1].annotations.title, data.a.b])}\n"),
			"a/data.json": save("{\"b\": \"k\"}\n"),
		})
		if got := verdictOf(t, b); got != document.Ask {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestBundleWithoutRego(t *testing.T) {
	b := loadFiles(t, map[string]string{"catalog/frob/data.yaml": "effects: [write]"})
	if programs := catalog.New(b.Catalog); !programs.Has("frob") || programs.Has("fro") || verdictOf(t, b) != document.None {
		t.Errorf("got the catalog %q", b.Catalog)
	}
}

func TestOpenRejects(t *testing.T) {
	compiled := pack(compileFiles(t, map[string]string{"main.rego": asks}))
	for size := range len(compiled) {
		if _, err := open(compiled[:size]); err == nil {
			t.Fatalf("opened the first %d of %d bytes", size, len(compiled))
		}
	}
	newer := strings.Replace(compiled, formatName, formatName+"1", 1)
	if _, err := open(newer); hint.Of(err) != "upgrade regate" {
		t.Errorf("a newer format: got %v", err)
	}
}

func compileFiles(t testing.TB, files map[string]string) compile.Parts {
	t.Helper()
	read := &source.Source{}
	for name, content := range files {
		read.Files = append(read.Files, source.File{Name: name, Content: []byte(content)})
	}
	parts, err := compile.Source(read)
	must(t, err)
	return parts
}
