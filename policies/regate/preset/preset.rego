# METADATA
# title: Presets
# description: A segment is approved when nothing stands in its way. Each obstacle says what does.
package regate.preset

import data.regate.grants
import data.regate.lib

approved := {segment.index | some segment in lib.direct} - {obstacle.segment | some obstacle in obstacles}

obstacles contains obstacle(segment, "The preset approves nothing.") if {
	not lib.preset in {"read-only", "develop", "ship"}
	some segment in lib.direct
	not grants.speak_of(segment)
}

obstacles contains obstacle(segment, sprintf("The catalog does not know the %s.", [unknown.text])) if {
	some segment in lib.direct
	some unknown in segment.unknowns
	unknown.kind == "uncatalogued"
	not grants.excuse(segment, unknown)
}

obstacles contains obstacle(segment, "This use of the program was checked neither by running nor by its manual.") if {
	some segment in input.segments
	segment.unverified
}

obstacles contains obstacle(segment, message) if {
	some segment in lib.direct
	deeds := array.concat(
		[object.get(phrases.effects, effect, effect) |
			some effect in segment.effects
			effect != "remote-read"
			not development(segment, effect)
			not grants.excuse(segment, effect)
		],
		[phrase | some tag, phrase in phrases.tags; tag in segment.tags],
	)
	count(deeds) > 0
	message := sprintf("It %s, which the preset %s does not approve here.", [concat(" and ", deeds), lib.preset])
}

obstacles contains obstacle(segment, "It runs on another host or in a container.") if {
	some segment in lib.direct
	segment.remote
	not grants.excuse(segment, "remote")
}

obstacles contains obstacle(segment, sprintf("It contacts a host that the command names: %q.", [url.host])) if {
	some segment in lib.direct
	some url in segment.urls
	not loopback_query(url)
	not grants.excuse(segment, url)
}

obstacles contains obstacle(segment, message) if {
	some segment in lib.direct
	paths := [path | some path in segment.paths; not permitted(segment, path); not grants.excuse(segment, path)]
	message := sprintf("%s, which %s does not approve.", [lib.touching_any(segment, paths), lib.preset])
}

obstacle(segment, message) := {"rule": "preset", "segment": segment.index, "message": message}

permitted(_, path) if {
	path.access == "stat"
	readable(path)
} else if {
	path.access == "read"
	not hides_something(path)
	readable(path)
} else if path.scope == "device"

permitted(segment, path) if {
	path.access in lib.changes
	lib.workspace(path)
	not path.secret
	not sweeping(segment, path)
}

hides_something(path) if {
	path.secret
	not path.plain
}

readable(path) if {
	lib.standing(path) in {"project", "allowed"}
} else if {
	path.scope == "temp"
	readable_temp(path)
} else if lib.dependency(path)

client_temp := `(?i)^(.*/Temp|(/private)?(/var)?/tmp|(/private)?/var/folders/[^/]+/[^/]+/T)/claude(-[^/]*)?(/|$)`

readable_temp(path) if {
	lib.developing
} else if regex.match(client_temp, path.abs)
