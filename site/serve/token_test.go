package serve

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"btdoc/site/sitetest"
)

func TestWritingNeedsThePrintedToken(t *testing.T) {
	const original = "## Behavior\n- Do: a\n"
	dir := sitetest.Folder(t, "-- AGENTS.md --\n"+original)
	s, earlier := start(t, dir, true), start(t, dir, true)
	body := fmt.Sprintf(`{"op": "label", "id": "1", "text": "b", "path": "AGENTS.md", "version": %q}`, s.Repo().Page("AGENTS.md").Version())
	send := func(token string) int {
		return ask(s, "POST", "http://"+host+editPath, body, "Origin", "http://"+host, "Authorization", "Bearer "+token).Code
	}
	for _, wrong := range []string{"", s.token.run + "-", s.snapshot().site.Generation, earlier.token.String()} {
		if got := send(wrong); got != http.StatusForbidden || sitetest.Read(t, dir, "AGENTS.md") != original {
			t.Fatalf("with the token %q: %d", wrong, got)
		}
	}
	printed := strings.TrimPrefix(s.Address(host), "http://"+host+"/?token=")
	if got := send(printed); got != http.StatusOK || sitetest.Read(t, dir, "AGENTS.md") == original {
		t.Errorf("with the printed token: %d", got)
	}
	if got := start(t, dir, false).Address(host); got != "http://"+host+"/" {
		t.Errorf("without editing, the address is %s", got)
	}
}

func TestNoResponseRevealsTheToken(t *testing.T) {
	s := start(t, sitetest.Example(t), true)
	addresses := []string{s.Address(host), "http://" + host + "/missing"}
	for name := range s.snapshot().files {
		addresses = append(addresses, "http://"+host+"/"+name)
	}
	for _, address := range addresses {
		response := ask(s, "GET", address, "")
		if strings.Contains(fmt.Sprint(response.Header(), response.Body), s.token.secret) {
			t.Errorf("%s has the token", address)
		}
	}
}
