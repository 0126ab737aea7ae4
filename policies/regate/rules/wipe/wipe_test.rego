package regate.rules.wipe_test

import data.regate.testing

test_finds[call] if {
	some call in [
		"rm -rf /",
		"rm -rf ~",
		`sudo rm -r -f -- "$HOME"/`,
		"cd ~ && rm -rf *",
		"rm -rf /*",
		"rm -rf /home",
		"find ~ -delete",
		"ssh db 'rm -rf ~'",
		"dd if=/dev/zero of=/dev/sda",
		"cat x > /dev/nvme0n1",
		"mkfs.ext4 /dev/sdb1",
		"diskutil eraseDisk APFS x disk2",
	]
	"wipe" in testing.rules(testing.fixture(call))
}

test_passes[call] if {
	some call in [
		"rm -rf build",
		"rm -rf ~/other",
		"rm ~/*.log",
		"find ~ -name '*.pyc' -delete",
		"mkfs.ext4 disk.img",
		"echo x > /dev/null",
		"dd if=/dev/sda of=copy.img",
		"echo 'rm -rf /'",
	]
	rules := testing.rules(testing.fixture(call))
	not "wipe" in rules
}
