package gate

import (
	"path/filepath"
	"testing"
)

func TestARepositoryAroundOrHiddenInTheHomeIsNone(t *testing.T) {
	w := newWorld(t, files{"home/other/a": "", "home/.config/nvim/lua/a": ""})
	w.shell("git init -q ~; git init -q ~/.config/nvim; git init -q ~/dotfiles; ln -s dotfiles/bashrc ~/.bashrc")
	w.expect("none touch ../dotfiles/a", "ask echo x >> ~/.bashrc")
	w.expect("none cat ../other/a", "ask touch ../other/a", "ask touch ~/.config/nvim/a")
	w.places.Project = filepath.Join(w.places.Home, ".config", "nvim", "lua")
	w.expect("allow cat a", "none ls ..")
}

func TestThoseWhoComeFromBashgateAreAskedAboutTheOutside(t *testing.T) {
	for want, worlds := range map[string][]files{
		"ask": {
			{"home/.claude/bashgate.json": "{}"}, {"home/project/.bashgate.json": "{}"}, {projectFile: `{"outside": "ask"}`},
			{userFile: `{"outside": "ask"}`, projectFile: `{"outside": "withhold"}`},
			{managedFile: `{"strict_shell": true, "disable_rules": []}`, userFile: `{"outside": "withhold"}`},
		},
		"none": {{}, {"home/.claude/bashgate.json": "{}", userFile: `{"outside": "withhold"}`}},
	} {
		for _, content := range worlds {
			newWorld(t, content).expect(want + " cat ../other/a")
		}
	}
}

func TestSettingsWithoutACredentialAreNoSecret(t *testing.T) {
	for want, texts := range map[string][]string{
		"allow": {
			"", "save-exact=true\nengine-strict = true\r\n", "# Ours\n@acme:registry=https://npm.example.com/\nalways-auth=true", "\ufeffinit-author-name=A",
			"//registry.npmjs.org/:_authToken=${NPM_TOKEN}", "public-hoist-pattern[]=@types/*",
		},
		"ask": {
			"//r.example/:_authToken=abc", "a=b\r_auth=abc", "; _password=abc", "registry=https://a:b@r.example/", "registry=https://r.example/4fKz9aQ2/",
			"registry=https://r.example/?t=abc", "_authToken=${A}abc", "_authToken=${A:-abc}", "password: abc", "key[]=abc", "_\x00a\x00u\x00t\x00h\x00",
		},
	} {
		for _, text := range texts {
			newWorld(t, files{"home/project/.npmrc": text}).expect(want + " cat .npmrc")
		}
	}
	newWorld(t, files{"home/project/.npmrc": "a=b"}).expect(
		"none cat .npmrc && npm ci", "ask npm login && cat .npmrc", "ask for i in 1 2; do cat .npmrc; frob; done", "ask cat sub/.npmrc")
}

func TestACommittedTestEnvironmentIsNoSecret(t *testing.T) {
	w := newWorld(t, files{"home/project/.env.test": "KEY=a", "home/project/sub/.env.test": "KEY=a"})
	w.shell("git init -q; git add .env .env.test")
	w.expect("ask cat .env.test")
	w.shell("git commit -qm a")
	w.expect("allow cat .env.test", "ask cat .env", "ask cat sub/.env.test")
	w.write(files{"home/project/.env.test": "KEY=b"})
	w.expect("ask cat .env.test")
}
