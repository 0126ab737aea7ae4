package regate.rules["no-force-push"]

# METADATA
# title: no-force-push
# custom: {verdict: deny, advice: Push a new commit or a new branch instead.}
findings contains data.regate.lib.finding(rego.metadata.rule(), segment, "This push rewrites or deletes history.") if {
	some segment in input.segments
	segment.program == "git"
	segment.subcommand == ["push"]
	"irreversible" in segment.effects
}
