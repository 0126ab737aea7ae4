# METADATA
# title: A rule with an exception for a team, which expires
# description: |
#   The team is a label in the managed file, which users cannot edit. Where it is not known, no exception applies.
#   An exception lifts only this rule: the built-in policy still asks before `terraform destroy`.
package regate.rules["team-exception"]

import data.regate.lib

# Each excepted team, with the moment at which its exception ends.
exceptions := {"platform": "2027-07-01T00:00:00Z"}

# METADATA
# title: team-exception
# custom: {verdict: deny, advice: Open a pull request; the pipeline applies it.}
findings contains lib.finding(rego.metadata.rule(), segment, "Terraform is not applied from laptops.") if {
	not excepted
	some segment in input.segments
	segment.program in {"terraform", "tofu", "terragrunt"}
	some verb in segment.subcommand
	verb in {"apply", "destroy"}
}

excepted if time.parse_rfc3339_ns(input.now) < time.parse_rfc3339_ns(exceptions[input.labels.team])
