package main

import (
	"os"
	"os/exec"
)

// baselineCommit is the first release. Later ones must be quicker than it, in no more memory.
const baselineCommit = "41c8ec3"

// buildBaseline builds that commit from git's history. It returns "" if the clone lacks the commit.
func (s *suite) buildBaseline() string {
	if exec.Command("git", "cat-file", "-e", baselineCommit+"^{commit}").Run() != nil {
		return ""
	}
	source, archive := s.path("baseline"), s.path("baseline.tar")
	s.note(os.Mkdir(source, 0o755))
	s.command("git", "archive", "--output", archive, baselineCommit)
	s.command("tar", "-C", source, "-xf", archive)
	return s.build("regate-baseline", "./cmd/regate", "-C", source, "-buildvcs=false")
}
