package regate.rules["outward-script_test"]

import data.regate.testing

# The document of `npm test`, where the script is a command.
as_script(document) := object.union(task, {"segments": [task.segments[0], inner]}) if {
	task := testing.fixture("npm test")
	inner := object.union(document.segments[0], {"index": 1, "parent": 0, "indirect": true})
}

develop := {"preset": "develop"}

test_withholds if testing.answer(as_script(testing.fixture("git push")), develop) == "none"

test_an_entry_for_the_command_lifts_it if {
	testing.answer(as_script(testing.fixture("git push")), {"preset": "develop", "approved": [1]}) == "allow"
}

test_other_commands_need_no_approval[call] if {
	some call in ["mystery $X", "sudo ls", "cat .env", "touch ~/x", "rm -rf ~/.cache/x"]
	testing.answer(as_script(testing.fixture(call)), develop) == "allow"
}

test_destroying_asks[call] if {
	some call in ["git reset --hard", "git push -f", "rm -rf ~/other"]
	testing.answer(as_script(testing.fixture(call)), develop) == "ask"
}
