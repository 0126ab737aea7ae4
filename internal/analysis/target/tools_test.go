package target_test

import "testing"

var clusters = with{
	"~/.kube/config": "current-context: dev\ncontexts:\n- {name: dev, context: {namespace: web}}\n- {name: prod, context: {}}\n",
	"~/prod.json":    "\uFEFF" + `{"current-context": "prod"}`,
}

func TestContext(t *testing.T) {
	check(t, "context", clusters, []row{
		{"kubectl delete pod a", "dev", nil},
		{"kubectl delete pod a --context=prod", "prod", nil},
		{"kubectl --kubeconfig ~/prod.json get pods", "prod", nil},
		{"export KUBECONFIG=~/prod.json; kubectl get pods", "prod", nil},
		{"kubectl get pods", "prod", with{"$KUBECONFIG": "/home/dev/prod.json"}},
		{"unset KUBECONFIG; kubectl get pods", "?", with{"$KUBECONFIG": "/home/dev/prod.json"}},
		{"KUBECONFIG=x; kubectl get pods", "?", with{"$KUBECONFIG": "/home/dev/prod.json"}},
		{"env -u KUBECONFIG kubectl get pods", "?", with{"$KUBECONFIG": "/home/dev/prod.json"}},
		{"HELM_KUBECONTEXT=prod helm uninstall a", "prod", nil},
		{"helm uninstall a", "dev", nil},
		{"kubectl some-plugin", "dev", nil},
		{`kubectl --context "$C" get pods`, "?", nil},
		{"kubectl delete pod $ARGS", "?", nil},
		{"kubectl --context dev --cluster prod delete pod a", "?", nil},
		{"sudo kubectl delete pod a", "?", nil},
		{"ssh host kubectl delete pod a", "?", nil},
		{"kubectl get pods", "?", with{"~/.kube/config": "{"}},
		{"kubectl config use-context prod && kubectl delete pod a", "prod", nil},
		{"kubectx prod && helm uninstall a", "prod", nil},
		{"kind create cluster && kubectl delete pod a", "?", nil},
		{"kind get clusters && kubectl delete pod a", "dev", nil},
		{"minikube start && kubectl delete pod a", "?", nil},
		{"helm repo update && helm uninstall a", "dev", nil},
		{"kubectx - && kubectl delete pod a", "?", nil},
		{"kubectl config use-context prod; kubectl delete pod a", "?", nil},
		{"kubectl config use-context dev && kubectl --kubeconfig ~/prod.json delete pod a", "?", nil},
		{"aws eks update-kubeconfig --name prod && kubectl delete pod a", "?", nil},
		{"gcloud container clusters get-credentials prod && kubectl delete pod a", "?", nil},
		{"cp ~/prod.json ~/.kube/config && kubectl delete pod a", "?", nil},
		{"source env.sh; kubectl delete pod a", "?", nil},
		{"source env.sh; kubectl --context dev delete pod a", "dev", nil},
		{"kubectl exec a -- ls && kubectl delete pod a", "dev", nil},

		{"docker ps", "default", nil},
		{"docker ps", "colima", with{"~/.docker/config.json": `{"currentContext": "colima"}`}},
		{"docker -c prod compose down", "prod", nil},
		{"docker context use prod && docker rm a", "prod", nil},
		{"colima start && docker rm a", "?", nil},
		{"docker login && docker rm a", "default", nil},
		{"DOCKER_HOST=ssh://prod docker rm a", "?", nil},
	})
}

func TestNamespace(t *testing.T) {
	check(t, "namespace", clusters, []row{
		{"kubectl get pods", "web", nil},
		{"kubectl -n db get pods", "db", nil},
		{"kubectl --context prod get pods", "default", nil},
		{"kubectl --context other get pods", "?", nil},
		{"kubectl delete pods --all -A", "?", nil},
		{"kubectl apply -f data.json", "?", nil},
		{"kubens db && kubectl get pods", "?", nil},
	})
}

func TestProfile(t *testing.T) {
	check(t, "profile", with{
		"~/.config/gcloud/active_config":              "work\n",
		"~/.config/gcloud/configurations/config_work": "[core]\nproject = web-dev\n",
		"~/.config/gcloud/configurations/config_live": "[core]\nproject = web-prod\n",
		"~/.azure/azureProfile.json":                  "\uFEFF" + `{"subscriptions": [{"id": "1a", "name": "Prod"}, {"id": "2b", "name": "Dev", "isDefault": true}]}`,
	}, []row{
		{"aws s3 ls", "default", nil},
		{"aws s3 ls", "prod", with{"$AWS_PROFILE": "prod"}},
		{"AWS_PROFILE=dev aws s3 ls", "dev", with{"$AWS_PROFILE": "prod"}},
		{"AWS_PROFILE=dev aws s3 ls --profile prod", "prod", nil},
		{"aws s3 ls", "?", with{"$AWS_ACCESS_KEY_ID": "x"}},
		{"doppler run -- aws s3 ls", "?", nil},
		{"gcloud projects list", "web-dev", nil},
		{"gcloud projects list --configuration live", "web-prod", nil},
		{"gsutil rm gs://a", "other", with{"$CLOUDSDK_CORE_PROJECT": "other"}},
		{"gcloud config set project other && gcloud sql instances delete a", "other", nil},
		{"gcloud config configurations activate live && gcloud sql instances delete a", "?", nil},
		{"gcloud config set $KEY other && gcloud sql instances delete a", "?", nil},
		{"az group delete -n a", "Dev", nil},
		{"az group delete -n a --subscription 1A", "Prod", nil},
		{"az account set -s Prod && az group delete -n a", "Prod", nil},
	})
}

func TestRegistry(t *testing.T) {
	const acme = "https://packages.example.com/"
	scoped := with{".npmrc": "@acme:registry=" + acme + "\n//packages.example.com/:_authToken=x\n"}
	check(t, "registry", nil, []row{
		{"npm install left-pad", "default", nil},
		{"cd src && npm ci", acme, with{".npmrc": "registry=" + acme, "~/.npmrc": "registry=https://other/"}},
		{"pnpm add a", acme, with{"$npm_config_registry": acme}},
		{"npm i a --registry https://dev:pw@other/", "https://other/", nil},
		{"npm i @acme/ui@2 --registry https://other/", acme, scoped},
		{"npm i @acme/ui left-pad", "?", scoped},
		{"npm i user/repo", "?", nil},
		{"npm i https://example.com/a.tgz", "?", nil},
		{"yarn add a", "?", with{".yarnrc.yml": "npmRegistryServer: " + acme}},
		{"bun add a", "?", with{"$BUN_CONFIG_REGISTRY": acme}},
		{"poetry add a", "?", with{"~/.config/pip/pip.conf": "[global]\nindex-url = " + acme}},
		{"npm config set registry https://other/ && npm i a", "?", nil},
		{"npm test", "?", nil},

		{"pip install requests", "default", nil},
		{"pip3 install requests", acme, with{"~/.config/pip/pip.conf": "[global]\nindex-url = " + acme}},
		{"pip install -i " + acme + " a", acme, nil},
		{"pip install --extra-index-url " + acme + " a", "?", nil},
		{"pip install -r needs.txt", "?", with{"needs.txt": "--index-url https://other/\na\n"}},
		{"uv add a", acme, with{"pyproject.toml": "[[tool.uv.index]]\nurl = '" + acme + "'\ndefault = true"}},
		{"uv add a", acme, with{"uv.toml": "index-url = '" + acme + "'"}},
		{"uv add a", "?", with{"uv.toml": "[[index]]\nurl = '" + acme + "'"}},

		{"cargo add serde", "default", nil},
		{"cargo add serde", acme, with{"~/.cargo/config.toml": "[source.crates-io]\nreplace-with = 'acme'\n[registries.acme]\nindex = 'sparse+" + acme + "'"}},
		{"go get example.com/a", "default", nil},
		{"go get example.com/a", acme, with{"~/.config/go/env": "GOPROXY=" + acme}},

		{"docker pull alpine", "docker.io", nil},
		{"docker run --rm images.example.com/acme/app:1", "images.example.com", nil},
		{"podman pull alpine", "?", nil},
	})
}

func TestPackages(t *testing.T) {
	check(t, "packages", nil, []row{
		{"npm i -D a@1 @acme/b", "a@1 @acme/b", nil},
		{"pip install git+https://token@example.com/a.git@v1", "git+https://example.com/a.git@v1", nil},
		{"npm i a $MORE", "?", nil},
		{"docker pull alpine:3", "alpine:3", nil},
	})
}
