# METADATA
# title: Entries with "lift"
# description: An entry takes one rule's ask off its own words, and off nothing that the rest of the command adds.
package regate.lift

import data.regate.lib

covers(finding) if {
	finding.verdict == "ask"

	some lift in data.config.lifts
	[lift.segment, lift.rule] == [finding.segment, finding.rule]
	not goes_further(lift, input.segments[lift.segment])
}

goes_further(lift, _) if {
	some effect in lift.further_effects
	effect in {"irreversible", "secret", "privilege"}
}

goes_further(lift, segment) if {
	some name in segment.secrets
	not name in lift.words
}

goes_further(_, segment) if {
	some unknown in segment.unknowns
	unknown.kind != "uncatalogued"
}

goes_further(lift, segment) if {
	some path in segment.paths
	serious(path)
	not named(path, lift.words)
}

serious(path) if path.secret

serious(path) if path.guarded

serious(path) if lib.outside(path)

serious(path) if path.access == "delete"

named(path, words) if path.text in words

named(path, words) if concat("", ["~", trim_prefix(path.text, input.home)]) in words
