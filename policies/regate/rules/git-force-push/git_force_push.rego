package regate.rules["git-force-push"]

import data.regate.lib

# METADATA
# title: git-force-push
# description: A push that overwrites or deletes history on a remote.
# custom:
#   verdict: ask
#   indirect: true
#   advice: Push a new commit or a new branch instead.
about := rego.metadata.rule()

findings contains lib.finding(about, segment, "git push would overwrite or delete history on the remote.") if {
	some segment in input.segments
	"irreversible" in segment.effects
	segment.program == "git"
	segment.subcommand == ["push"]
}
