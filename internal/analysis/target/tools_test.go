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
		{`kubectl --context prod delete pod "$POD"`, "prod", nil},
		{`kubectl --context prod delete pod $POD`, "?", nil},
		{"HELM_KUBEAPISERVER=https://prod helm uninstall a", "?", nil},
		{"helm uninstall a --kube-context dev", "?", with{"$HELM_KUBEAPISERVER": "https://prod"}},
		{"direnv exec . kubectl get pods", "?", nil},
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
		{"kubectl delete ns prod", "?", nil},
		{"kubectl cp a prod/web:/tmp", "?", nil},
		{"flux get sources git", "flux-system", nil},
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
		{"direnv exec . aws s3 ls", "?", nil},
		{"AWS_PROFILE=dev mise exec -- aws s3 ls", "?", nil},
		{"aws-vault exec prod -- aws s3 ls", "?", nil},
		{"dotenv -- aws s3 ls", "?", nil},
		{"uv run --env-file .env aws s3 ls", "?", nil},
		{"export $(cat vars); aws s3 ls", "?", nil},
		{"AWS_PROFILE=dev timeout 9 uv run aws s3 ls", "dev", nil},
		{"aws s3 ls --prof prod", "prod", nil},
		{`aws s3 rm "$OBJECT" --profile prod`, "prod", nil},
		{"gcloud projects delete prod", "prod", nil},
		{"gcloud beta projects delete prod", "?", nil},
		{"gcloud secrets delete projects/prod/secrets/a", "?", nil},
		{"bq rm prod:sales", "?", nil},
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
	const replaced = "[source.crates-io]\nreplace-with = 'acme'\n[source.acme]\nregistry = '" + acme + "'"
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
		{"cd src && npm i a", acme, with{"package.json": `{"workspaces": ["s*"]}`, "src/package.json": "{}", ".npmrc": "registry=" + acme}},
		{"cd src && pnpm add a", acme, with{"pnpm-workspace.yaml": "packages: [src]", "src/package.json": "{}", ".npmrc": "registry=" + acme}},
		{"cd src && yarn add a", "?", with{"src/package.json": "{}", ".npmrc": "registry=" + acme}},
		{"yarn add a", "?", with{".yarnrc.yml": "nodeLinker: pnp", ".npmrc": "registry=" + acme}},
		{"npm i -g a", "default", with{".npmrc": "registry=" + acme}},
		{"pnpm add -g a", "?", with{".npmrc": "registry=" + acme}},
		{"npm publish", acme, with{"package.json": `{"name": "@acme/ui"}`, "~/.npmrc": scoped[".npmrc"]}},
		{"npm i a", "?", with{"$PREFIX": "/opt/node", "/opt/node/etc/npmrc": "registry=" + acme}},
		{"npm i a", "?", with{"$PATH": "/opt/bin", "/opt/bin/node": "-> ../node/bin/node", "/opt/node/etc/npmrc": "registry=" + acme}},
		{"M=1 npx @acme/tool", acme, scoped},
		{"./login.sh && npm i a --registry " + acme, acme, nil},

		{"pip install requests", "default", nil},
		{"pip3 install requests", acme, with{"~/.config/pip/pip.conf": "[global]\nindex-url = " + acme}},
		{"pip install -i " + acme + " a", acme, nil},
		{"pip install --extra-index-url " + acme + " a", "?", nil},
		{"pip install -r needs.txt", "?", with{"needs.txt": "--index-url https://other/\na\n"}},
		{"uv add a", acme, with{"pyproject.toml": "[[tool.uv.index]]\nurl = '" + acme + "'\ndefault = true"}},
		{"uv add a", acme, with{"uv.toml": "index-url = '" + acme + "'"}},
		{"python3 -m pip install a", acme, with{"~/.pip/pip.conf": "[install]\nindex_url:\n  " + acme, "~/.config/pip/pip.conf": "[global]\nindex-url = https://other/"}},
		{"pip install -c pins.txt a", "?", with{"pins.txt": "-i https://other/"}},
		{"uv tool install a", "default", with{"uv.toml": "index-url = '" + acme + "'"}},
		{"M=1 uvx ruff", "default", with{"uv.toml": "index-url = '" + acme + "'"}},
		{"uv pip install a", acme, with{"uv.toml": "[pip]\nindex-url = '" + acme + "'"}},
		{"uv add a", "default", with{"uv.toml": "[pip]\nindex-url = '" + acme + "'"}},
		{"uv --config-file other.toml add a", "?", nil},
		{"uv --no-config add a", "?", with{"uv.toml": "index-url = '" + acme + "'"}},
		{"uv add a", "?", with{"uv.toml": "[[index]]\nurl = '" + acme + "'"}},

		{"cargo add serde", "default", nil},
		{"cargo add serde", acme, with{"~/.cargo/config.toml": "[source.crates-io]\nreplace-with = 'acme'\n[registries.acme]\nindex = 'sparse+" + acme + "'"}},
		{"cargo add serde", acme, with{".cargo/config": replaced, ".cargo/config.toml": ""}},
		{"cargo install a", "default", with{".cargo/config.toml": replaced}},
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
		{"M=1 npx -y cowsay@1 hello", "cowsay@1", nil},
		{"M=1 npx -p a -p b c", "a b", nil},
		{"M=1 npm exec -- cowsay", "cowsay", nil},
		{"M=1 pnpm dlx cowsay", "cowsay", nil},
		{"M=1 pnpm exec cowsay", "?", nil},
		{"M=1 yarn dlx cowsay", "cowsay", nil},
		{"M=1 bunx cowsay", "cowsay", nil},
		{"M=1 bun x cowsay", "cowsay", nil},
		{"M=1 uvx --with a ruff@1 check", "a ruff@1", nil},
		{"M=1 uv tool run --from httpie http", "httpie", nil},
		{"M=1 pipx run cowsay", "cowsay", nil},
		{`M=1 npx "$TOOL"`, "?", nil},
		{"npm i a $MORE", "?", nil},
		{"docker pull alpine:3", "alpine:3", nil},
	})
}

func TestHost(t *testing.T) {
	live := with{"$DATABASE_URL": "postgres://app:pw@Prod.example.com:5432/app"}
	check(t, "host", nil, []row{
		{"psql app", "localhost", nil},
		{"psql -h /var/run/postgresql app", "localhost", nil},
		{"psql -h db app", "db", with{"$PGHOST": "other"}},
		{"dropdb app", "db", with{"$PGHOST": "db"}},
		{"psql -h db postgres://app@other/app", "other", nil},
		{"psql -h db postgres:///app", "db", nil},
		{"psql -h db -d 'host=other user=app'", "other", nil},
		{"psql 'postgres://db/app?host=other'", "?", nil},
		{"psql postgres://a,b/app", "?", nil},
		{"psql -h a,b", "?", nil},
		{"psql service=live", "?", nil},
		{"psql", "?", with{"$PGSERVICE": "live"}},
		{"psql -h db", "?", with{"$PGHOSTADDR": "192.0.2.1"}},
		{`psql -h db -c '\c app me other'`, "?", nil},
		{`psql "$DATABASE_URL"`, "prod.example.com", live},
		{`source .env; psql "$DATABASE_URL"`, "?", live},
		{`DATABASE_URL=$(cat url); psql "$DATABASE_URL"`, "?", live},
		{`psql -h db "$NAME"`, "?", nil},
		{"docker exec db psql", "?", nil},
		{"pgcli -h db app", "db", nil},
		{"mysql -hdb app", "db", nil},
		{"mysql app", "localhost", nil},
		{"mysqldump app", "db", with{"$MYSQL_HOST": "db"}},
		{"mysql app", "?", with{"~/.my.cnf": "[client]\nhost = db"}},
		{"mycli -h db", "db", nil},
		{"redis-cli flushall", "localhost", nil},
		{"redis-cli -u redis://:pw@cache:6379 get a:b", "cache", nil},
		{"mongosh mongodb+srv://cluster.example.com/app", "cluster.example.com", nil},
		{"mongosh db.example.com/app", "?", nil},
		{"mongosh --host rs/a,b", "?", nil},
		{"sqlcmd -S tcp:db,1433 -Q 'select 1'", "db", nil},
		{"usql pg://db/app", "db", nil},
		{"clickhouse-client -q 'select 1'", "?", nil},

		{"gh gist list", "github.com", nil},
		{"gh api user", "git.example.com", with{"~/.config/gh/hosts.yml": "git.example.com:\n  user: dev\n"}},
		{"gh pr merge 1 -R git.example.com/a/b", "git.example.com", nil},
		{"gh pr merge 1", "?", nil},
	})
}

func TestRepo(t *testing.T) {
	const origin = "[remote \"origin\"]\nurl = git@github.com:Acme/app.git\n"
	const both = origin + "[remote \"upstream\"]\nurl = https://github.com/big/app\n"
	check(t, "repo", with{".git/config": origin}, []row{
		{"gh pr merge 1", "acme/app", nil},
		{"gh pr merge 1", "?", with{".git/config": both}},
		{"gh pr merge 1", "big/app", with{".git/config": both + "gh-resolved = base"}},
		{"gh pr merge 1", "a/b", with{"$GH_REPO": "a/b"}},
		{"gh -R a/b pr merge 1", "a/b", nil},
		{"gh pr merge https://github.com/c/d/pull/1 -R a/b", "c/d", nil},
		{`gh pr merge "$PR"`, "?", nil},
		{"gh repo delete a/b", "a/b", nil},
		{"gh repo delete b", "?", nil},
		{"gh repo set-default a/b && gh pr merge 1", "?", nil},
		{"gh secret set K --org big", "?", nil},
		{"gh api -X DELETE repos/a/b/git/refs/heads/x", "a/b", nil},
		{"gh api 'repos/{owner}/{repo}/pulls'", "acme/app", nil},
		{"gh gist list", "?", nil},
	})
}

func TestWorkspace(t *testing.T) {
	check(t, "workspace", with{".terraform/environment": "staging"}, []row{
		{"terraform apply", "staging", nil},
		{"tofu -chdir=src destroy", "default", nil},
		{"TF_WORKSPACE=prod terraform apply", "prod", nil},
		{"terraform plan && terraform apply", "staging", nil},
		{"terraform init && terraform apply", "?", nil},
		{"terraform init && terraform workspace select prod && terraform apply", "prod", nil},
		{"terraform workspace select prod; terraform apply", "?", nil},
		{"terraform workspace delete old", "old", nil},
		{"terraform apply", "?", with{".terraform/terraform.tfstate": `{"backend": {"type": "remote"}}`}},
	})
}
