package codex

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"regate/internal/plumbing/hint"
)

// mark ends each line that regate adds to requirements.toml, so that uninstall takes out no other.
const mark = " # added by regate install"

// pinHooks requires that hooks are on: otherwise a trusted project can switch off even the managed ones.
// It tries each place where the key could go, and takes the first that changes the meaning of nothing else.
func pinHooks(path, text string) (string, error) {
	s, err := parseSettings(path, text)
	switch {
	case err != nil || s.hooks() == true:
		return text, err
	case s.hooks() != nil:
		return "", hint.Wrap(fmt.Errorf("%s switches hooks off", path), "remove that line")
	}
	end := "\n"
	if strings.Contains(text, "\r\n") {
		end = "\r\n"
	}
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += end
	}
	tries := []string{text + "[features]" + mark + end + "hooks = true" + mark + end}
	lines := slices.Collect(strings.Lines(text))
	for i, line := range lines {
		if strings.Contains(line, "features") {
			tries = append(tries, strings.Join(slices.Insert(slices.Clone(lines), i+1, "hooks = true"+mark+end), ""))
		}
	}
	wanted := decoded(text)
	features, _ := wanted["features"].(map[string]any)
	if features == nil {
		features = map[string]any{}
	}
	features["hooks"], wanted["features"] = true, features
	for _, try := range append(tries, "features.hooks = true"+mark+end+text) {
		if reflect.DeepEqual(decoded(try), wanted) {
			return try, nil
		}
	}
	return "", hint.Wrap(fmt.Errorf("cannot add to the features in %s", path), "add `hooks = true` to them yourself")
}

// unpinHooks keeps the heading if other features have come to stand under it.
func unpinHooks(path, text string) (string, error) {
	s, err := parseSettings(path, text)
	lines := slices.DeleteFunc(slices.Collect(strings.Lines(text)), func(line string) bool {
		return strings.HasSuffix(strings.TrimSpace(line), mark) && (line[0] != '[' || len(s.Features) == 1)
	})
	return strings.Join(lines, ""), err
}

func decoded(text string) map[string]any {
	all := map[string]any{}
	if toml.Unmarshal([]byte(text), &all) != nil {
		return map[string]any{}
	}
	return all
}
