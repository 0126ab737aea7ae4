package gate

import (
	"testing"

	"regate/internal/document"
)

const userCatalog = "home/.config/regate/policies/catalog/"

func TestAnEntryKeepsTheObjectionsOfTheOneItReplaces(t *testing.T) {
	entries := files{
		"git":         "subcommands: {mine: {}}",
		"rm":          "syntax: text",
		"sudo":        "syntax: text",
		"find":        "syntax: text",
		"tee":         "syntax: text\ntags: [keeps-content]",
		"team":        "syntax: text\naliases: [cat, regate]",
		"wrap":        "syntax: posix\noperands: [command]",
		"Remove-Item": "syntax: cmdlet\nswitches: -Mine",
	}
	for _, folder := range []string{userCatalog, "etc/bundle/catalog/"} {
		w, bundle := newWorld(t, files{managedFile: `{}`}), files{"etc/bundle/catalog/x/data.yaml": "about: x"}
		for name, text := range entries {
			bundle[folder+name+"/data.yaml"] = text
		}
		g := withManagedBundle(w, bundle)
		for text, want := range map[string]document.Verdict{
			"git mine": document.Allow, "git status": document.None, "git -c core.pager=x mine": document.None,
			"git reset --hard": document.Ask, "git push -f": document.Ask, "wrap git clean -f": document.Ask,
			"rm -rf ~": document.Deny, "sudo ls": document.Ask, "sudo rm -rf ~": document.Deny, "find ~ -delete": document.Deny,
			"tee .env": document.Ask, "cat .env": document.Ask, "regate trust": document.Ask, "cat README.md": document.Allow,
		} {
			if got := w.judgeIn(g, "Bash", text); got.Answer != want || got.Failed {
				t.Errorf("%s, in %s: got %s, want %s: %+v", text, folder, got.Answer, want, got.Decision)
			}
		}
		if got := w.judgeIn(g, "PowerShell", "ri -Mine -Recurse ~"); got.Answer != document.Deny {
			t.Errorf("a cmdlet, in %s: got %s: %+v", folder, got.Answer, got.Decision)
		}
	}
}

func TestALayerKeepsTheObjectionsOfTheLayerAbove(t *testing.T) {
	w := newWorld(t, files{
		userCatalog + "shipit/data.yaml":                         "subcommands: {drop: {effects: [irreversible]}}",
		"home/project/.regate/policies/catalog/shipit/data.yaml": "syntax: text",
	})
	w.trust()
	w.expect("ask shipit drop", "allow shipit other")
}

func TestAnEntryThatExtendsMerges(t *testing.T) {
	newWorld(t, files{userCatalog + "git/data.yaml": `extends: true
subcommands:
  mine: {operands: [read]}
  status: {switches: --mine}
  log: {switches: --all, when: [{with: --all, effects: [secret]}]}
  reset: {flags: {--hard: {clears: [irreversible]}}}
`}).expect("allow git -C sub mine a.txt", "ask git mine .env", "allow git status -s --mine", "allow git log -3", "ask git log --all",
		"ask git reset --hard", "none git status --other")
}

func TestAnEntryLiftsAGuessOnlyWhereDisablingCould(t *testing.T) {
	w := newWorld(t, files{userFile: `{"commands": ["mytool"]}`})
	w.expect("ask mytool ./.env")
	w.write(files{userCatalog + "mytool/data.yaml": "syntax: text"})
	w.expect("allow mytool ./.env")
	w.write(files{managedFile: `{"disable_rules": []}`})
	w.expect("ask mytool ./.env")
}

// These entries lack delimiter, parents and suffix, as a team's copies of the first release's do.
func TestAnOlderCopyApprovesNoMore(t *testing.T) {
	const xargs = "syntax: posix\noptions: -d|--delimiter\noperands: [batch]"
	newWorld(t, files{
		userFile:                        `{"preset": "develop"}`,
		"home/project/odd/a.pub b.pem":  "",
		userCatalog + "xargs/data.yaml": xargs,
		userCatalog + "mkdir/data.yaml": "effects: [write]\ntags: [files, makes-directories]\nswitches: -p|--parents\noperands: [write...]",
		userCatalog + "sed/data.yaml":   "tags: [files]\nflags: {-i: {value: text, optional: true}}\noperands: [sed, edit...]",
	}).expect("allow find sub -type f | xargs -d '\\n' cat", "ask find odd -name '*.pem' | xargs -d '\\n' cat",
		"none find sub | xargs -d . cat", "allow mkdir new; cd new; cat ../README.md", "ask sed -ion p .regate.js")
}
