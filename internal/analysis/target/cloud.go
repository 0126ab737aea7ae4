package target

import (
	"encoding/json"
	"slices"
	"strings"

	"regate/internal/catalog"
)

func (v view) awsProfile() value {
	if v.mayHideFlag(catalog.RoleProfile) {
		return unknown
	}
	return v.named(catalog.RoleProfile).orElse(func() value {
		profile, older := v.variable("AWS_PROFILE"), v.variable("AWS_DEFAULT_PROFILE")
		// Keys in the environment belong to no profile, and the CLI's versions differ on which variable wins.
		if v.variable("AWS_ACCESS_KEY_ID") != unset || profile != unset && older != unset && profile != older {
			return unknown
		}
		return profile.or(older).or(known("default"))
	})
}

func (v view) gcloudProject() value {
	operands := v.Description.Words
	namesProject := slices.Contains(v.Argv, "projects") && len(operands) > 0
	switch {
	case namesProject && len(v.Subcommand) == 2 && v.is("projects") && len(operands) == 1:
		return valueOf(operands[0])
	// A resource's full name holds its own project, as does BigQuery's project:dataset.
	case namesProject, v.hasWord("projects/"), v.Program == "bq" && (v.hasWord(":") || v.hasWord(".")):
		return unknown
	case v.mayHideFlag(catalog.RoleProfile) || v.hasFlag("--flags-file"):
		return unknown
	}
	return v.named(catalog.RoleProfile).or(v.variable("CLOUDSDK_CORE_PROJECT")).orElse(func() value {
		chosen := v.flag("--configuration").or(v.variable("CLOUDSDK_ACTIVE_CONFIG_NAME"))
		if set := v.latest("gcloud", always); set != unset && chosen != unset {
			return unknown
		} else if set != unset {
			return set
		}
		dir := v.variable("CLOUDSDK_CONFIG").or(v.variable("APPDATA").join("gcloud")).or(v.home(".config/gcloud"))
		name := chosen.orElse(func() value { return v.read(dir.join("active_config")) }).or(known("default"))
		if name.unknown {
			return unknown
		}
		return v.pythonValue(dir.join("configurations/config_"+strings.TrimSpace(name.text)), "core", "project")
	})
}

type azureProfile struct {
	Subscriptions []struct {
		ID, Name  string
		IsDefault bool
	}
}

// azureSubscription returns the subscription's name, also where the command gives its id.
func (v view) azureSubscription() value {
	chosen := v.named(catalog.RoleProfile).or(v.latest("azure", always))
	// A resource's id holds its own subscription.
	if chosen.unknown || v.mayHideFlag(catalog.RoleProfile) || v.hasFlag("--ids") || v.hasWord("/subscriptions/") {
		return unknown
	}
	profile, _ := decode[azureProfile](v, v.variable("AZURE_CONFIG_DIR").or(v.home(".azure")).join("azureProfile.json"), json.Unmarshal)
	for _, s := range profile.Subscriptions {
		if chosen == unset && s.IsDefault || chosen != unset && strings.EqualFold(chosen.text, s.ID) {
			return known(s.Name)
		}
	}
	return chosen
}

func (v view) dockerContext() value {
	if v.hasFlag("--host", "--url") {
		return unknown
	}
	return v.named(catalog.RoleContext).orElse(func() value {
		if !strings.HasPrefix(v.Program, "docker") || v.variable("DOCKER_HOST") != unset {
			return unknown
		}
		return v.variable("DOCKER_CONTEXT").or(v.latest("docker", always)).orElse(func() value {
			name := v.flag("--config").or(v.variable("DOCKER_CONFIG")).or(v.home(".docker")).join("config.json")
			config, ok := decode[struct{ CurrentContext string }](v, name, json.Unmarshal)
			if !ok {
				return unknown
			}
			return known(config.CurrentContext).or(known("default"))
		})
	})
}

// imageRegistry returns the host that all the images are on.
func (v view) imageRegistry(images []string) value {
	var hosts []value
	for _, image := range images {
		host, _, nested := strings.Cut(image, "/")
		switch {
		case nested && (strings.ContainsAny(host, ".:") || host == "localhost"):
			hosts = append(hosts, known(host))
		case v.Program == "podman":
			// It searches the registries of its own configuration.
			return unknown
		default:
			hosts = append(hosts, known("docker.io"))
		}
	}
	return v.named(catalog.RoleRegistry).or(agreed(hosts))
}
