# METADATA
# title: What the rules share
package regate.lib

# METADATA
# description: |
#   A finding about a segment, from a rule's METADATA and a sentence on what was found.
#   The verdict is deny, ask, none (approve nothing, and add no prompt) or allow.
finding(about, segment, found) := {
	"rule": object.get(about, "title", "untitled"),
	"verdict": object.get(about, ["custom", "verdict"], "ask"),
	"enforce": object.get(about, ["custom", "enforce"], true),
	"segment": segment.index,
	"message": trim_space(concat(" ", [found, object.get(about, ["custom", "advice"], "")])),
}
