package regate

decision := {"verdict": "deny", "reasons": ["The project's Rego denies."]} if input.segments[_].program == "uptime"
