# METADATA
# title: No change in a production cluster
# description: Queries pass. When the context cannot be known, or what the command does, it asks.
package regate.rules["production-context"]

import data.regate.lib

production := `(?i)(^|[^a-z])prod(uction)?($|[^a-z])`

programs := {"kubectl", "helm", "flux"}

# METADATA
# title: production-context
# custom: {verdict: deny, advice: Change production through the deployment pipeline.}
findings contains lib.finding(rego.metadata.rule(), segment, $"This changes {segment.target.context}.") if {
	some segment in changes
	regex.match(production, segment.target.context)
}

# METADATA
# title: production-context-unknown
# custom: {verdict: ask, advice: Name the cluster with --context.}
findings contains lib.finding(rego.metadata.rule(), segment, "This may change production.") if {
	some segment in (changes | unclear)
	not segment.target.context
}

# METADATA
# title: production-context-unknown
# custom: {verdict: ask, advice: Check that it only reads.}
findings contains lib.finding(rego.metadata.rule(), segment, "What this does in production is not known.") if {
	some segment in unclear
	regex.match(production, segment.target.context)
}

changes contains segment if {
	some segment in input.segments
	segment.program in programs
	"remote-write" in segment.effects
}

# A plugin, or a subcommand held in a variable.
unclear contains segment if {
	some segment in input.segments
	segment.program in programs
	segment.effects == []
	segment.unknowns != []
}
