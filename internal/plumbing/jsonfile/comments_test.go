package jsonfile

import (
	"strings"
	"testing"
)

func TestEditsKeepComments(t *testing.T) {
	for _, text := range []string{
		"// é\n", "{ /* é */ }", "{\r\n  \"a\": \"//\\\"\", // é\r\n}", `{"b": [1, /* é */ 2,], "a": 1}`, "{\"a\": 1, // é\n\"b\": {/**/}}",
	} {
		f, err := ParseCommented("f", text)
		if err == nil {
			f.Delete("b")
			err = f.Set(true, "c", "d")
		}
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		again, err := ParseCommented("f", f.Content())
		if err != nil || !strings.Contains(f.Content(), "é") || !again.Get("c", "d").Bool() || again.Get("b").Exists() {
			t.Errorf("%q became %q: %v", text, f.Content(), err)
		}
	}
	for _, text := range []string{`{"a": "`, `{"a": "\`, "{/* }", `{"a" 1}`} {
		if _, err := ParseCommented("f", text); err == nil {
			t.Errorf("%q was taken for JSON", text)
		}
	}
}
