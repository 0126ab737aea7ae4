package config

import (
	"cmp"
	"net/url"
	"time"

	"regate/internal/plumbing/endpoint"
)

// LLM is the configuration's "llm". A project's files never set it.
type LLM struct {
	Enabled bool `json:"enabled,omitempty" format:"switch"`
	// Model is DefaultLLMModel if empty.
	Model string `json:"model,omitempty"`
	// BaseURL is DefaultLLMBaseURL if empty.
	BaseURL string `json:"base_url,omitempty"`
	// Proxy is the URL of an HTTP or SOCKS5 proxy.
	Proxy string `json:"proxy,omitempty"`
	// CAFile is the absolute path of certificates to trust besides the system's.
	CAFile string `json:"ca_file,omitempty"`
	// Timeout covers the whole question, retries included, such as "3s"; DefaultLLMTimeout if empty.
	Timeout string `json:"timeout,omitempty" format:"duration"`
}

// Defaults and limits of LLM.
const (
	DefaultLLMModel   = "claude-haiku-5-5"
	DefaultLLMBaseURL = "https://api.anthropic.com"
	DefaultLLMTimeout = 5 * time.Second
	// maxLLMTimeout cuts a longer one: with the hook's own deadline it must fit in the time that the client gives the hook.
	maxLLMTimeout = 20 * time.Second
)

// Validate lists what is wrong with the options. It reads no file.
func (o LLM) Validate() []endpoint.Problem {
	var problems []endpoint.Problem
	if u, err := url.Parse(cmp.Or(o.BaseURL, DefaultLLMBaseURL)); err != nil || u.Host == "" ||
		u.Scheme != "https" && (u.Scheme != "http" || !endpoint.Loopback(u.Hostname())) {
		problems = append(problems, endpoint.Problem{Key: "base_url", Message: "must start with https://, or with http:// for this machine only"})
	}
	problems = append(problems, checkProxy(o.Proxy)...)
	if o.TimeLimit() <= 0 {
		problems = append(problems, endpoint.Problem{Key: "timeout", Message: `must be a time such as "3s"`})
	}
	return problems
}

// ModelName returns the model to ask.
func (o LLM) ModelName() string { return cmp.Or(o.Model, DefaultLLMModel) }

// TimeLimit is 0 if the setting is not a length of time.
func (o LLM) TimeLimit() time.Duration {
	limit, _ := time.ParseDuration(cmp.Or(o.Timeout, DefaultLLMTimeout.String()))
	return min(limit, maxLLMTimeout)
}
