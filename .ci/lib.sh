# What .ci/run, .ci/soak and its parts share. They start in the repository's root.
# shellcheck shell=bash
set -euo pipefail

# Each further set of build flags compiles OPA again, which takes minutes. These are the Makefile's.
export CGO_ENABLED=0
GOFLAGS="$(go env GOFLAGS) -trimpath"
export GOFLAGS PATH=$PWD/.tools/bin:$PATH

# The outermost script keeps the summary, and prints it however it ends.
if [ -z "${SUMMARY:-}" ]; then
	SUMMARY=$(mktemp)
	export SUMMARY
	trap 'printf "\n== summary\n%s\n%5d s  in all\n" "$(cat "$SUMMARY")" $SECONDS; rm "$SUMMARY"' EXIT
fi

failed=0

# step NAME COMMAND... runs and times a check. Later steps run after a failure too, so end with `exit $failed`.
step() {
	local name=$1 started=$SECONDS status outcome=ok
	shift
	printf '\n== %s\n' "$name"
	# In a condition, bash would turn -e off inside the command.
	set +e
	(
		set -e
		"$@"
	)
	status=$?
	set -e
	# shellcheck disable=SC2034
	[ $status -eq 0 ] || outcome=FAILED failed=1
	printf '%5d s  %-7s %s\n' $((SECONDS - started)) $outcome "$name" | tee -a "$SUMMARY"
}

skipped() { printf '%9sskipped %s\n' '' "$*" | tee -a "$SUMMARY"; }

as_root() { if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi; }

# need_packages installs those Debian packages that are missing.
need_packages() {
	local states
	if states=$(dpkg-query --show --showformat '${db:Status-Status}\n' "$@" 2>/dev/null) && ! grep -qvx installed <<<"$states"; then
		return
	fi
	as_root apt-get update -qq
	as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

need_verify_packages() {
	local packages
	mapfile -t packages <verify/packages.txt
	need_packages "${packages[@]}"
}

# need_target_tools installs the programs whose configuration `target` follows.
need_target_tools() {
	need_packages git
	command -v npm >/dev/null || need_packages npm
	command -v pip >/dev/null || need_packages python3-pip
	command -v kubectl >/dev/null || .ci/tools kubectl
}

# need_claude_code installs the newest client as $claude, and what it takes to drive that offline.
need_claude_code() {
	need_packages bubblewrap python3 git
	command -v npm >/dev/null || need_packages npm
	npm install --silent --no-audit --no-fund --prefix .tools/claude-code @anthropic-ai/claude-code@latest
	# shellcheck disable=SC2034
	claude=$PWD/.tools/claude-code/node_modules/.bin/claude
}

# pick LONG SHORT prints SHORT if BRIEF is set, which only shows that a soak works.
pick() { if [ -n "${BRIEF:-}" ]; then echo "$2"; else echo "$1"; fi; }

# must_test NAME FLAGS... runs one Go test, wherever it is. `go test` alone would pass if the test were renamed or skipped.
must_test() {
	local name=$1 file output status=0
	shift
	file=$(git grep -l "^func $name(" -- '*_test.go') || { echo "There is no test named $name." >&2 && return 1; }
	output=$(go test -vet=off -count=1 -timeout 2h -v "./$(dirname "$file")" -run "^$name\$" "$@" 2>&1) || status=$?
	echo "$output"
	[ $status -eq 0 ] && ! grep -q -e '--- SKIP' <<<"$output"
}
