package secret

import (
	"strings"
	"testing"
)

func TestInCommand(t *testing.T) {
	for command, want := range map[string]string{
		"PGPASSWORD=hunter2 psql -h db":                    "PGPASSWORD=••• psql -h db",
		`API_TOKEN="a b" ./notify.sh`:                      "API_TOKEN=••• ./notify.sh",
		"serve --api-key abc --token=def --port 80":        "serve --api-key ••• --token=••• --port 80",
		"serve --verbose --apiKey abc":                     "serve --verbose --apiKey •••",
		"run --env=SECRET_X=abc":                           "run --env=SECRET_X=•••",
		"psql postgres://me:p@ss@db/x?sslkey=y":            "psql postgres://db/x",
		`curl -H "Authorization: Basic abc" -u me:pw host`: `curl -H "Authorization: •••" -u ••• host`,
		`curl -d '{"password": "abc"}'`:                    `curl -d '{"password": "•••"}'`,
		"login ghp_abcdefghijklmnopqrstuvwxyz":             "login •••",
		"TOKEN=${TOKEN:-fallback} go":                      "TOKEN=••• go",
		"TOKEN=${TOKEN} go --key $KEY":                     "TOKEN=${TOKEN} go --key $KEY",
		"ask --max-tokens 500 --key-file a --token <t>":    "ask --max-tokens 500 --key-file a --token <t>",
		"Bash(git push *)":                                 "Bash(git push *)",
	} {
		if got := InCommand(command); got != want {
			t.Errorf("%s\n got %s\nwant %s", command, got, want)
		}
	}
}

func TestArgument(t *testing.T) {
	for _, c := range [][3]string{
		{"--api-key", "abc", Masked}, {"--api-key", "${KEY}", "${KEY}"}, {"--auth", "--fast", "--fast"}, {"--port", "80", "80"},
		{"-e", "REGION=a b", "REGION=•••"}, {"", "--password=a b", "--password=•••"}, {"--header", "X-Id: abc", "X-Id: •••"},
	} {
		if got := Argument(c[0], c[1]); got != c[2] {
			t.Errorf("%s %s became %s, want %s", c[0], c[1], got, c[2])
		}
	}
}

func TestInLinesKeepsOnlyWhatIsSurelyPublic(t *testing.T) {
	text := "name: db\nserver:\n\tenv:\n\t\tA: LEAK\n\n\t\tB: |\n\t\t\tLEAK\n\targs: [--token, LEAK]\n" +
		"\tmore:\n\t- --key\n\t- LEAK\nother: {headers: {X: LEAK,\n  Y: LEAK}}\n# password: LEAK\nmodel: opus"
	got := strings.Join(InLines(strings.Split(text, "\n")), "\n")
	if strings.Contains(got, "LEAK") || !strings.HasPrefix(got, "name: db\nserver:\n\tenv:") || !strings.HasSuffix(got, "model: opus") {
		t.Errorf("got\n%s", got)
	}
}

func TestSecretsThatOnlyTheirPlaceReveals(t *testing.T) {
	for command, want := range map[string]string{
		"curl https://hooks.example.org/services/T01/a8XkP2mQ7vLw9zR4tY6uB3nC": "curl https://hooks.example.org/services/T01/•••",
		"curl https://example.org/a-long-but-ordinary-page-name":               "curl https://example.org/a-long-but-ordinary-page-name",
		"mysql -uroot -phunter2 db":                                            "mysql -uroot -p••• db",
		"mkdir -p build":                                                       "mkdir -p build",
		"sshpass -p hunter2 ssh a":                                             "sshpass -p ••• ssh a",
		"API_KEY=$KEY;./a.sh":                                                  "API_KEY=$KEY;./a.sh",
		"TOKEN=$(./fetch.sh a) ./b.sh":                                         "TOKEN=$(./fetch.sh a) ./b.sh",
	} {
		if got := InCommand(command); got != want {
			t.Errorf("%q is shown as %q, want %q", command, got, want)
		}
	}
}
