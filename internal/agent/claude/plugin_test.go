package claude

import (
	"encoding/json"
	"os"
	"slices"
	"testing"
)

func TestThePluginRegistersWhatInstallDoes(t *testing.T) {
	text, err := os.ReadFile("../../../plugin/hooks/hooks.json")
	if err != nil {
		t.Fatal(err)
	}
	var file struct {
		Hooks map[string][]struct {
			Matcher string
			Hooks   []Hook
		}
	}
	if err := json.Unmarshal(text, &file); err != nil {
		t.Fatal(err)
	}
	var got []Hook
	for _, event := range []string{preToolUse, preSkillShellCommand, permissionRequest} {
		for _, group := range file.Hooks[event] {
			for _, hook := range group.Hooks {
				hook.Event, hook.Matcher = event, group.Matcher
				got = append(got, hook)
			}
		}
	}
	if want := registration([]string{"${CLAUDE_PLUGIN_ROOT}/regate", "hook"}); !slices.EqualFunc(got, want, Hook.equal) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}
