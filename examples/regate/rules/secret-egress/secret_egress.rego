# METADATA
# title: No secret flows into a network command
# description: |
#   It follows pipes, substitutions and variables within one call, but not a secret copied to a file.
#   When what is sent cannot be known, it asks. A host that cannot be known is not trusted.
package regate.rules["secret-egress"]

import data.regate.lib

# Hosts that are meant to receive credentials.
trusted := {"api.github.com", "vault.example.com"}

# METADATA
# title: secret-egress
# custom: {verdict: deny, advice: Do not send credentials there.}
findings contains lib.finding(rego.metadata.rule(), segment, "A secret reaches this network command.") if {
	some segment in senders
	some source in sources(segment)
	holds_secret(source)
}

# METADATA
# title: secret-egress-unknown
# custom: {verdict: ask, advice: Name the files and values that it sends.}
findings contains lib.finding(rego.metadata.rule(), segment, "What this sends is not known.") if {
	some segment in senders
	some source in sources(segment)
	some unknown in source.unknowns
	unknown.kind == "unresolved"
}

senders contains segment if {
	some segment in input.segments
	some url in segment.urls
	not url.host in trusted
}

sources(segment) := {source |
	some source in input.segments
	source.index in array.flatten([segment.index, segment.stdin_from, segment.args_from])
}

holds_secret(segment) if "secret" in segment.effects

holds_secret(segment) if {
	some path in segment.paths
	path.secret
	path.access == "read"
}
