# METADATA
# title: No unpinned downloads
# description: |
#   A package or image that a command names must have one exact version.
#   What a manifest or a lock file names is left to review. When the name cannot be known, it asks.
package regate.rules["pinned-downloads"]

import data.regate.lib

# A version as npm, Go and Cargo write it, one as pip does, a commit or a digest, and a path in the project.
pinned := [`.@v?\d+\.\d+\.\d+[\w.+-]*$`, `==\d[\w.+!]*$`, `[@#](sha256:)?[0-9a-f]{40,}$`, `^\.`]

# METADATA
# title: pinned-downloads
# custom: {verdict: deny, advice: Name an exact version or a digest.}
findings contains lib.finding(rego.metadata.rule(), segment, $"{name} is not pinned.") if {
	some segment in downloads
	some name in segment.target.packages
	not is_pinned(segment, name)
}

# METADATA
# title: pinned-downloads
# custom: {verdict: deny, advice: Download a release and check its digest first.}
findings contains lib.finding(rego.metadata.rule(), segment, "This runs whatever a server sends.") if {
	some segment in input.segments
	some source in segment.code_from
	input.segments[source].urls != []
}

# METADATA
# title: pinned-downloads-unknown
# custom: {verdict: ask, advice: Write the name and the version out.}
findings contains lib.finding(rego.metadata.rule(), segment, "What this downloads is not known.") if {
	some segment in downloads
	segment.operands != []
	segment.unknowns != []
	not segment.target.packages
}

downloads contains segment if {
	some segment in input.segments
	"install" in segment.effects
	not "delete" in segment.effects
}

downloads contains segment if {
	some segment in input.segments
	segment.program in {"docker", "podman"}
	segment.subcommand[0] != "compose"
	some verb in segment.subcommand
	verb in {"pull", "run"}
}

is_pinned(_, name) if {
	some pattern in pinned
	regex.match(pattern, name)
}

is_pinned(segment, _) if regex.match(`^=?\d+\.\d+\.\d+$`, segment.flags["--version"][0])
