package catalog

import (
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"regate/internal/analysis/command"
)

const recordedEntries = `
catalog:
  run: {switches: -a}
  new: {switches: -a}
  read:
    aliases: [other]
    switches: --version --debug
    shared: {switches: -q|--quiet}
    subcommands:
      list: {aliases: [ls], switches: -a|--all --serve, operands: [text]}
      show: {switches: -a|--all}
      get-*: {}
      drop: {effects: [irreversible]}
`

func dataOf(t *testing.T, text string) (data map[string]any) {
	t.Helper()
	if err := yaml.Unmarshal([]byte(text), &data); err != nil {
		t.Fatal(err)
	}
	return data
}

func TestOnlyPlainFormsOfAnEntryThatIsNotRunCount(t *testing.T) {
	data := dataOf(t, recordedEntries+"verified: [run]\nplain: {read: [--version, list|show -a --quiet, get-*]}")
	builtin, err := PackBuiltin(data)
	if err != nil {
		t.Fatal(err)
	}
	own, _ := Pack(data)
	for text, unverified := range map[string]bool{
		"run -a": false, "new": true, "new -a": true,
		"read --version": false, "read --debug": true, "read list": false, "other ls --all x": false, "read -q show -a": false, "read get-it": false,
		"read list --serve": true, "read --debug list": true, "read get-it -q": true, "read drop": true, "other drop": true,
	} {
		var words []command.Word
		for word := range strings.FieldsSeq(text) {
			words = append(words, command.Lit(word))
		}
		describe := func(stores ...Store) Description {
			return New(stores...).Describe(words[0].Text, words[1:], func(command.Word) bool { return false })
		}
		got, asOwn := describe(builtin), describe(own, builtin)
		if got.Unverified != unverified || asOwn.Unverified {
			t.Errorf("%s: unverified is %v, and %v as a team's entry", text, got.Unverified, asOwn.Unverified)
		}
		if len(got.Effects) != len(asOwn.Effects) || len(got.Unknowns) != len(asOwn.Unknowns) {
			t.Errorf("%s: the record changed other facts: %+v", text, got)
		}
	}
}

func TestARecordMustFitTheEntries(t *testing.T) {
	for record, want := range map[string]string{
		"verified: [gone]":                      `no entry "gone"`,
		"plain: {gone: ['']}":                   `no entry "gone"`,
		"verified: [run]\nplain: {run: [-a]}":   "run is verified",
		"plain: {read: [ls]}":                   "read ls: plain: there is no such command",
		"plain: {read: [show --serve]}":         "read show: plain: this command has no flag --serve",
		"plain: {read: {list: --all, show: x}}": "verified, plain: ",
	} {
		if _, err := PackBuiltin(dataOf(t, recordedEntries+record)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", record, err, want)
		}
	}
}
