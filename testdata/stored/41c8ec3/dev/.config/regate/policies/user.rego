package regate

decision := {"verdict": "ask", "reasons": ["The user's Rego asks."]} if input.segments[_].program == "whoami"
