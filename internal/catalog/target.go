package catalog

import "slices"

// What a command can change for later commands, besides all the settings of a target, which go by the target's name.
const (
	ChangesGitBranch     = "git-branch"
	ChangesGitBranches   = "git-branches"
	ChangesGitUpstream   = "git-upstream"
	ChangesGitTags       = "git-tags"
	ChangesGitRemotes    = "git-remotes"
	ChangesGitRepository = "git-repository"
	ChangesKubeContext   = "kube-context"
	ChangesKubeNamespace = "kube-namespace"
	ChangesVariables     = "variables"
)

// Settings says where a program differs from the others with its target.
type Settings struct {
	// Client names the tool whose files are read, where a target has several.
	Client string `json:"client,omitempty"`
	// Variables stand in for the flag with that role.
	Variables map[Role]string `json:"variables,omitempty"`
	// Defaults hold where nothing names a value.
	Defaults map[Role]string `json:"defaults,omitempty"`
	// RunsPackage is set if the inner command's name is that of a package, and KeepsVariables if that command gets the variables unchanged.
	RunsPackage    bool `json:"runs_package,omitempty"`
	KeepsVariables bool `json:"keeps_variables,omitempty"`
	// The target is not known if one of UnreadVariables is set, or one of UnreadFiles mentions a registry.
	UnreadVariables []string `json:"unread_variables,omitempty"`
	UnreadFiles     []string `json:"unread_files,omitempty"`
}

var targets = []string{
	"git", "kubernetes", "aws", "gcloud", "azure", "docker", "npm", "pip", "cargo", "go",
	"postgres", "mysql", "database", "github", "terraform",
}

func (t Traits) checkTarget() []error {
	problems := []error{oneOf("target", t.Target, targets...)}
	if t.Settings != nil {
		problems = append(problems, oneOf("settings: client", t.Settings.Client, "npm", "pnpm", "pip", "uv"))
		for role := range t.Settings.Variables {
			problems = append(problems, oneOf("settings: variables", role, RoleContext, RoleNamespace, RoleHost))
		}
		for role := range t.Settings.Defaults {
			problems = append(problems, oneOf("settings: defaults", role, RoleNamespace, RoleHost))
		}
	}
	return problems
}

func (b *Behaviour) checkChanges() []error {
	problems := []error{oneOf("selects", b.Selects, RoleBranch, RoleContext, RoleProfile, RoleText)}
	for _, thing := range b.Changes {
		problems = append(problems, oneOf("changes", thing, slices.Concat(targets, []string{
			ChangesGitBranch, ChangesGitBranches, ChangesGitUpstream, ChangesGitTags, ChangesGitRemotes, ChangesGitRepository,
			ChangesKubeContext, ChangesKubeNamespace, ChangesVariables,
		})...))
	}
	return problems
}
