package target_test

import "testing"

const remotes = `[core]
	bare = false
[remote "origin"]
	url = https://dev:hunter2@git.example.com/acme/app.git
	fetch = +refs/heads/*:refs/remotes/origin/*
[remote "fork"]
	url = git@git.example.com:dev/app.git
[branch "topic"]
	remote = origin
	merge = refs/heads/main
`

var onTopic = with{
	".git/HEAD": "ref: refs/heads/topic\n", ".git/config": remotes, ".git/refs/heads/topic": "1", ".git/refs/heads/fix/a": "1",
	".git/packed-refs": "# pack-refs\n1 refs/heads/main\n1 refs/remotes/origin/release\n1 refs/tags/v1\n",
}

func TestBranches(t *testing.T) {
	upstream := with{"~/.gitconfig": "[Push]\r\n\tdefault = upstream ; as at work\r\n"}
	worktree := with{
		"~/other/.git": "gitdir: ../project/.git/worktrees/other\n", ".git/worktrees/other/HEAD": "ref: refs/heads/hotfix\n",
		".git/worktrees/other/commondir": "../..\n",
	}
	check(t, "branches", onTopic, []row{
		{"git push", "topic", nil},
		{"cd src && git push -f origin", "topic", nil},
		{"git push -u origin HEAD", "topic", nil},
		{`git push origin "$(git branch --show-current)"`, "topic", nil},
		{"git push origin main", "main", nil},
		{"git push origin +HEAD:refs/heads/main topic:heads/release", "main release", nil},
		{"git push origin topic:heads/release", "?", with{".git/config": remotes + "[remote \"origin\"]\npushurl = ssh://b/app"}},
		{"git push origin v1:release", "?", with{".git/config": remotes + "[remote \"origin\"]\nurl = ssh://b/app"}},
		{"git push origin topic:heads/b", "?", nil},
		{"git push origin :main", "main", nil},
		{"git push -d origin topic", "topic", upstream},
		{"git push --tags", "", nil},
		{"git push origin tag v1 refs/tags/v2", "", nil},
		{"git push --all", "fix/a main topic", nil},
		{"git push origin :", "?", nil},
		{"git push origin 'refs/heads/*:refs/heads/*'", "fix/a main topic", nil},
		{"git push --mirror", "?", nil},
		{"git push --prune --all", "?", nil},
		{"git push --mirr", "?", nil},
		{"git push origin head", "?", nil},
		{"git push origin origin/release", "?", nil},
		{"git push origin :v1", "?", nil},
		{"git push origin v1", "", nil},
		{"git tag v2 && git push origin v2", "?", nil},
		{"git tag v2 && git push origin topic", "topic", nil},
		{"git fetch && git switch -c new && git push origin new", "new", nil},
		{"git checkout v1 && git commit -m x", "?", nil},
		{"git remote add up https://example.com/x && git push -u up topic", "topic", nil},
		{"git remote add --mirror=push up https://example.com/x && git push up", "?", nil},
		{"git config push.default upstream && git push origin topic", "?", nil},
		{"git -c push.default=upstream push origin topic", "?", nil},
		{"git push origin topic", "?", with{"$GIT_CONFIG_COUNT": "1", "$GIT_CONFIG_KEY_0": "push.default"}},
		{"git push origin topic", "topic", with{"$GIT_CONFIG_COUNT": "1", "$GIT_CONFIG_KEY_0": "safe.directory"}},
		{"git push origin topic", "?", with{"~/.gitconfig": "[includeIf \"gitdir:~/\"]\npath = ~/more", "~/more": "[push]\ndefault = upstream"}},
		{"git push origin topic", "main", with{"~/.gitconfig": "[push] default = upstream\n[includeIf \"gitdir:~/\"]\npath = ~/more", "~/more": "[url \"a\"]\ninsteadOf = b"}},
		{"git push", "?", with{"~/.gitconfig": "[remote \"origin\"]\nmirror = yes"}},
		{"git -C bare push", "?", with{"bare/HEAD": "ref: refs/heads/main", "bare/objects/a": ""}},
		{"./release.sh && git push origin topic", "?", upstream},
		{"git push origin $BRANCH", "?", nil},
		{"git push $ARGS", "?", nil},

		{"git push", "main", upstream},
		{"git push origin topic", "main", upstream},
		{"git push", "?", with{"~/.config/git/config": "[push] default = matching"}},
		{"git push", "main", with{".git/config": remotes + "[remote \"origin\"]\npush = HEAD:refs/heads/main"}},
		{"git push", "main", with{"~/.gitconfig": "[include]\npath = more", "~/more": "[push]\ndefault = upstream"}},
		{"git push", "topic", with{"~/.gitconfig": "[includeIf \"gitdir:~/\"]\npath = ~/more", "~/more": "[user]\nname = Dev"}},
		{"git push", "?", with{"~/.gitconfig": "[includeIf \"gitdir:~/\"]\npath = ~/more", "~/more": "[push]\ndefault = upstream"}},
		{"git push", "?", with{"~/.gitconfig": "[include]\npath = .gitconfig"}},
		{"git push", "topic", with{"~/.gitconfig": "[alias]\n\tl = \"!f() { git log \\\n\t--oneline; }; f\"\n[pull]\nrebase"}},
		{"git -c push.default=upstream push", "?", nil},
		{"git -c color.ui=never push", "topic", nil},

		{"git commit -m x", "topic", nil},
		{"git reset --hard", "topic", nil},
		{"git branch -D old older", "old older", nil},
		{"git branch -m new", "topic new", nil},
		{"git status", "?", nil},
		{"git commit -m x", "", with{".git/HEAD": "0123abcd\n"}},
		{"git commit -m x", "?", with{".git/HEAD": "ref: refs/heads/.invalid\n"}},
		{"git -C ../other push", "hotfix", worktree},
		{"git -C ../other push", "?", nil},
		{"GIT_DIR=../x git push", "?", nil},
		{`cd "$X" && git push`, "?", nil},
		{"ssh host git push", "?", nil},
		{"ssh host git push origin main", "main", nil},

		{"git checkout main && git push", "main", nil},
		{"git switch -c new && git add . && git commit -m x && git push -u origin HEAD", "new", nil},
		{"git checkout main && timeout 9 bash -c 'git push'", "main", nil},
		{"git checkout main; git push", "?", nil},
		{"git checkout new || git push", "?", nil},
		{"git checkout new || true && git push", "?", nil},
		{"! git checkout new && git push", "?", nil},
		{"git checkout - && git push", "?", nil},
		{"git checkout -b new origin/main && git push", "?", upstream},
		{"git checkout -- README.md && git push", "topic", nil},
		{"git -C ../other checkout main && git push", "topic", worktree},
		{"M=1 git push && git checkout main", "topic", nil},
		{"for b in a main; do M=1 git push; git checkout $b; done", "?", nil},
		{"if [ -f x ]; then b=main; else b=a; fi; git checkout $b && git push", "?", nil},
		{"gh pr checkout 1 && git push", "?", nil},
		{"git co main && git push", "?", nil},
		{"git branch -M main && git push", "?", nil},
		{"git config push.default upstream && git push", "?", nil},
		{"git config user.name Dev && git push", "topic", nil},
		{"echo 'ref: refs/heads/main' > .git/HEAD && git push", "?", nil},
		{"./release.sh && git push", "?", nil},
		{"make release && git push", "?", nil},
		{"./release.sh && git push origin main", "main", nil},
		{"go test ./... && npm run lint && git add -A && git commit -m x && git push", "topic", nil},
	})
}

func TestRemoteURL(t *testing.T) {
	const origin, fork = "https://git.example.com/acme/app.git", "git@git.example.com:dev/app.git"
	check(t, "remote_url", onTopic, []row{
		{"git push", origin, nil},
		{"git fetch", origin, nil},
		{"git pull fork main", fork, nil},
		{"git push nowhere", "?", nil},
		{"git fetch --all", "?", nil},
		{"git push https://token@example.com/a.git?key=1 main", "https://example.com/a.git", nil},
		{"cd /tmp && git clone https://example.com/a.git", "https://example.com/a.git", nil},
		{"git push", fork, with{"~/.gitconfig": "[remote]\npushDefault = fork"}},
		{"git fetch", origin, with{"~/.gitconfig": "[remote]\npushDefault = fork"}},
		{"git push fork", "ssh://mirror/dev/app.git", with{"~/.gitconfig": "[url \"ssh://mirror/\"]\npushInsteadOf = git@git.example.com:"}},
		{"git push fork", "ssh://b/app", with{".git/config": "[remote \"fork\"]\nurl = ssh://a/app\npushurl = ssh://b/app"}},
		{"git push fork", "?", with{".git/config": "[remote \"fork\"]\nurl = ssh://a/app\nurl = ssh://b/app"}},
		{"git remote set-url origin https://example.com/x && git push", "?", nil},
		{"git push", "?", with{".git/config": "[broken"}},
		{"./release.sh && git push origin topic", "?", nil},
		{"sudo git push origin topic", "?", nil},
	})
}
