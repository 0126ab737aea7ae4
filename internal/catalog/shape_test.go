package catalog

import (
	"strings"
	"testing"
)

func TestAnEntryThatSaysNothingIsSafe(t *testing.T) {
	expect(t, New(packed(t, `{"catalog": {
		"plain": {"options": "-e -n", "operands": ["text..."]},
		"dashed": {"options": "-e|--expr -n", "operands": ["text..."], "dash_values": "-e", "dash_operands": true},
		"stop": {"effects": ["system"], "switches": "-q -v", "operands": ["text"], "flags": {
			"--list": {"clears": ["system"]}, "--dry": {"clears": ["system"], "beside": "-q operands"}, "--to": {"value": "text", "clears": ["system"]}},
			"subcommands": {"now": {}}},
		"dump": {"options": "--only", "when": [{"without": "--only", "effects": ["secret"]}]},
		"tool": {"shared": {"switches": "--help"}, "effects": ["write"], "known": {"tool": "get-a", "tool x|y": "*"}, "subcommands": {
			"drop": {"effects": ["irreversible"]}, "own": {"own_help": true}, "start": {"effects": ["run-project-code"]},
			"get-*": {"effects": ["remote-read"]}, "set-*": {"effects": ["remote-write"]}, "x": {"subcommands": {"*": {}}}}}
	}}`)), map[string]string{
		"plain -e -x":      "text:-x uncatalogued",
		"plain -e $x":      "text:$x uncatalogued",
		"plain -e-x -n -5": "text:-x text:-5",
		"plain -- -x":      "text:-x uncatalogued",
		"dashed --expr -x": "text:-x",
		"dashed -n -x":     "text:-x uncatalogued",
		"dashed -- -x":     "text:-x",
		"stop --list":      "",
		"stop --list a":    "text:a uncatalogued",
		"stop --list -q":   "uncatalogued",
		"stop --list now":  "uncatalogued",
		"stop --dry -q a":  "text:a",
		"stop --dry -v":    "uncatalogued",
		"stop --to a":      "text:a uncatalogued",
		"dump --only a":    "text:a",
		"dump --only=":     "text: secret uncatalogued",
		"dump --only=$x":   "text:$x uncatalogued",
		"tool --help":      "",
		"tool own --help":  "",
		"tool drop --help": "uncatalogued",

		"tool start --help": "run-project-code",
		"tool get-a":        "remote-read",
		"tool get-b":        "remote-read uncatalogued",
		"tool set-b":        "remote-write",
		"tool x b":          "write",
	})
}

const baseEntry = `{"catalog": {"vcs": {"aliases": ["v"], "shared": {"switches": "-q"}, "sets": {"forcing": {"flags": {"-f|--force": {"effects": ["irreversible"]}}}},
	"subcommands": {
		"push": {"aliases": ["p"], "effects": ["remote-write"], "use": ["forcing"], "options": "-o|--out", "operands": ["name"]},
		"show": {"operands": ["read"]},
		"*": {"effects": ["system"]}}}}}`

func TestAnEntryExtendsAnother(t *testing.T) {
	own := packed(t, `{"catalog": {"vcs": {"extends": true, "shared": {"switches": "--team"}, "subcommands": {
		"sync": {"effects": ["remote-read"]},
		"p": {"options": "--ticket", "flags": {"--force": {"effects": ["privilege"]}, "--out": "write"},
			"when": [{"value": {"--ticket": "^x"}, "effects": ["secret"]}]}}}}}`)
	top := packed(t, `{"catalog": {"vcs": {"extends": true, "subcommands": {"show": {"switches": "--all"}}}}}`)
	c := New(top, own, packed(t, baseEntry))
	expect(t, c, map[string]string{
		"vcs show --all --team -q a": "read:a",
		"vcs sync -q":                "remote-read",
		"vcs other":                  "system",
		"vcs p --ticket x1 a":        "text:x1 name:a remote-write secret",
		"vcs p -o a":                 "write:a remote-write",
		"vcs p -f":                   "remote-write irreversible privilege",
		"vcs push -f":                "remote-write irreversible privilege",
		"vcs show --ticket":          "uncatalogued",
	})
	if own, _ := c.FlagNames("vcs", nil); own["-f"] != "--force" || own["--ticket"] == "" {
		t.Errorf("got the flags %v", own)
	}
}

func TestMisplacedKeysAreRefused(t *testing.T) {
	for want, entry := range map[string]map[string]any{
		"must start with tool": {"known": map[string]any{"get": "a"}},
		"top of the entry":     {"subcommands": map[string]any{"x": map[string]any{"extends": true}}},
	} {
		if _, err := Pack(map[string]any{"catalog": map[string]any{"tool": entry}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
