package upload

import (
	"strconv"
	"time"

	"regate/internal/document"
)

// These are the parts of OTLP's JSON encoding that regate writes. An SDK would add its start-up to every hook call.
type (
	record struct {
		Time       string      `json:"timeUnixNano"`
		Severity   int         `json:"severityNumber"`
		Event      string      `json:"eventName"`
		Body       value       `json:"body"`
		Attributes []attribute `json:"attributes,omitempty"`
	}
	attribute struct {
		Key   string `json:"key"`
		Value value  `json:"value"`
	}
	value struct {
		String string `json:"stringValue"`
	}
)

const severityInfo, severityWarn = 9, 13

// newRecord returns a log record whose body is the JSON that the "opa" format would send.
func newRecord(name string, at time.Time, body []byte, warns bool, attributes ...attribute) record {
	r := record{strconv.FormatInt(max(at.UnixNano(), 0), 10), severityInfo, name, value{string(body)}, attributes}
	if warns {
		r.Severity = severityWarn
	}
	return r
}

func decisionRecord(e event) record {
	return newRecord("regate.decision", e.time, e.text, e.verdict == document.Deny,
		attribute{"log.record.uid", value{e.id}}, attribute{"regate.verdict", value{string(e.verdict)}})
}

func exportRequest(labels map[string]string, records []record) any {
	type object = map[string]any
	resource := object{"attributes": []attribute{
		{"service.name", value{"regate"}}, {"service.version", value{labels["version"]}}, {"service.instance.id", value{labels["id"]}},
		{"host.name", value{labels["host"]}}, {"user.name", value{labels["user"]}},
	}}
	return object{"resourceLogs": []object{{
		"resource": resource, "scopeLogs": []object{{"scope": object{"name": "regate"}, "logRecords": records}},
	}}}
}
