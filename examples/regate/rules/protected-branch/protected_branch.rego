# METADATA
# title: No push to a protected branch
# description: When the branch cannot be known, it asks.
package regate.rules["protected-branch"]

import data.regate.lib

protected := {"main", "master", "release/**"}

# METADATA
# title: protected-branch
# custom: {verdict: deny, advice: Push another branch and open a pull request.}
findings contains lib.finding(rego.metadata.rule(), segment, $"This pushes to {branch}.") if {
	some segment in pushes
	some branch in segment.target.branches
	some pattern in protected
	glob.match(pattern, ["/"], branch)
}

# METADATA
# title: protected-branch
# custom: {verdict: deny, advice: Push one branch by name.}
findings contains lib.finding(rego.metadata.rule(), segment, "This overwrites every branch.") if {
	some segment in pushes
	segment.flags["--mirror"]
}

# METADATA
# title: protected-branch-unknown
# custom: {verdict: ask, advice: "Name the branch, as in: git push origin topic."}
findings contains lib.finding(rego.metadata.rule(), segment, "This push may go to a protected branch.") if {
	some segment in pushes
	not segment.target.branches
}

pushes contains segment if {
	some segment in input.segments
	segment.program == "git"
	segment.subcommand == ["push"]
	not segment.flags["--dry-run"]
}

pushes contains segment if {
	some segment in input.segments
	segment.program == "git"
	segment.flags["--no-dry-run"]
}
