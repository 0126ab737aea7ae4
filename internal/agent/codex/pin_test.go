package codex

import "testing"

func TestPinningHooks(t *testing.T) {
	for _, text := range []string{
		"", "a = 1\n[b]\nc = 2\n", "[ features ] # ours\r\nx = true\r\n[other]\r\n", "features.x = true\n[b]\n",
		"a = '''\n[features]\n'''\n", "[features]\nhooks = true\n",
	} {
		pinned, err := pinHooks("f", text)
		if s, _ := parseSettings("f", pinned); err != nil || s.hooks() != true {
			t.Errorf("%q became %q: %v", text, pinned, err)
		}
		if again, _ := pinHooks("f", pinned); again != pinned {
			t.Errorf("%q changed again, to %q", pinned, again)
		}
		if back, _ := unpinHooks("f", pinned); back != text {
			t.Errorf("%q came back as %q", text, back)
		}
	}
	for _, text := range []string{"[features]\nhooks = false", "features = {x = true}", "[features"} {
		if pinned, err := pinHooks("f", text); err == nil {
			t.Errorf("%q became %q", text, pinned)
		}
	}
}
