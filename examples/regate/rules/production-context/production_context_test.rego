package regate.rules["production-context_test"]

import data.regate.testing

test_denies[call] if {
	some call in [
		{"command": "kubectl delete pod web", "context": "prod-eu"},
		{"command": "helm upgrade web ./src --kube-context gke_acme_prod", "context": "dev"},
		{"command": "kubectl config use-context prod && kubectl apply -f data.json", "context": "dev"},
		{"command": "kubectl exec web -- ls", "context": "production"},
	]
	rules := testing.rules(testing.fixture(call))
	"production-context" in rules
}

test_asks_when_unknown[call] if {
	some call in [
		{"command": "kubectl --context \"$CLUSTER\" scale deploy/web --replicas 0", "context": "dev"},
		{"command": "./login.sh && kubectl delete pod web", "context": "dev"},
		{"command": "kubectl some-plugin", "context": "prod"},
	]
	rules := testing.rules(testing.fixture(call))
	"production-context-unknown" in rules
}

test_passes[call] if {
	some call in [
		{"command": "kubectl get pods", "context": "prod"},
		{"command": "kubectl apply -f data.json --dry-run=client", "context": "prod"},
		{"command": "kubectl delete pod web", "context": "product-dev"},
		{"command": "kubectl --context dev delete pod web", "context": "prod"},
	]
	rules := testing.rules(testing.fixture(call))
	every rule in rules { not startswith(rule, "production-context") }
}
