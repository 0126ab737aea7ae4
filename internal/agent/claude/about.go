package claude

import "regate/internal/agent"

// About returns what the command line needs to know of the client.
func (Code) About(m agent.Machine) agent.About {
	return agent.About{Directory: configDirectory(m.Home), Variable: "CLAUDECODE", HookIDs: true}
}
