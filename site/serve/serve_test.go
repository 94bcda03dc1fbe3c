package serve

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"btdoc/site/pages"
	"btdoc/site/sitetest"
)

const host = "127.0.0.1:4747"

func start(t testing.TB, dir string, edit bool) *Server {
	t.Helper()
	s, err := New(Config{Dir: dir, Site: pages.Options{Edit: edit}, Log: func(string) {}})
	sitetest.Must(t, err)
	return s
}

// ask makes a request. headers are names and values.
func ask(s *Server, method, target, body string, headers ...string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(method, target, strings.NewReader(body)), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	s.ServeHTTP(w, r)
	return w
}

func post(s *Server, path, version string, change map[string]any) *httptest.ResponseRecorder {
	if d := s.Repo().Page(path); d != nil && version == "" {
		version = d.Version()
	}
	change["path"], change["version"] = path, version
	body, _ := json.Marshal(change)
	return ask(s, "POST", "http://"+host+editPath, string(body), "Origin", "http://"+host, "Authorization", "Bearer "+s.token.String())
}

func relabel(text string) map[string]any {
	return map[string]any{"op": "label", "id": "1", "text": text}
}

func TestOtherSitesCanNeitherReadNorEdit(t *testing.T) {
	s := start(t, sitetest.Example(t), true)
	bearer := "Bearer " + s.token.String()
	for _, c := range []struct {
		want           int
		method, target string
		headers        []string
	}{
		{200, "GET", "http://" + host + "/", nil},
		{200, "GET", "http://localhost:9000/agents/", []string{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "document"}},
		{404, "GET", "http://" + host + "/AGENTS.md", nil},
		{403, "GET", "http://example.org:4747/", nil},
		{403, "GET", "http://" + host + "/search.js", []string{"Sec-Fetch-Site", "same-site", "Sec-Fetch-Dest", "script"}},
		{403, "GET", "http://" + host + "/", []string{"Origin", "http://127.0.0.1:9000"}},
		{403, "POST", "http://" + host + editPath, []string{"Origin", "https://example.org"}},
		{403, "POST", "http://" + host + editPath, nil},
		{403, "POST", "http://" + host + editPath, []string{"Origin", "https://example.org", "Authorization", bearer}},
		{400, "POST", "http://" + host + editPath, []string{"Origin", "http://" + host, "Authorization", bearer}},
	} {
		if got := ask(s, c.method, c.target, "", c.headers...).Code; got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func TestOnlyPublishedInstructionFilesAreWrittenAndOnlyWithEdit(t *testing.T) {
	const tree = "## Behavior\n- Do: a\n"
	dir := sitetest.Folder(t, "-- AGENTS.md --\n"+tree+"-- CLAUDE.local.md --\n"+tree)
	sitetest.Write(t, dir, "../outside.md", tree)
	before := sitetest.Contents(t, filepath.Dir(dir))
	if got := post(start(t, dir, false), "AGENTS.md", "", relabel("b")).Code; got != http.StatusMethodNotAllowed {
		t.Errorf("without --edit: %d", got)
	}
	for _, path := range []string{"CLAUDE.local.md", "../outside.md"} {
		if got := post(start(t, dir, true), path, "", relabel("b")).Code; got != http.StatusConflict {
			t.Errorf("%s: %d", path, got)
		}
	}
	if !maps.Equal(sitetest.Contents(t, filepath.Dir(dir)), before) {
		t.Error("a file was written")
	}
}

func TestTheEditorNeverWritesAMaskOverAToken(t *testing.T) {
	const key = "ghp_" + "Zq7wXk29LmPa81Rt" + "Vb4nHs63JdYc05Ge"
	dir := sitetest.Folder(t, "-- AGENTS.md --\n## Steps\n\n1. Send "+key+"\n2. Build.\n3. Ship.\n")
	s := start(t, dir, true)
	converted := post(s, "AGENTS.md", "", map[string]any{"op": "convert"})
	shown := s.Repo().Page("AGENTS.md").Tree.Find("1.1").LabelSource
	relabelled := post(s, "AGENTS.md", "", map[string]any{"op": "label", "id": "1.1", "text": shown + " now"})
	if converted.Code != http.StatusOK || relabelled.Code != http.StatusConflict || strings.Contains(shown, key) {
		t.Errorf("the label is %q, and the answers are %s and %s", shown, converted.Body, relabelled.Body)
	}
	if got := sitetest.Read(t, dir, "AGENTS.md"); !strings.Contains(got, "**Do:** Send "+key+"\n") {
		t.Errorf("the file is\n%s", got)
	}
}

func TestUndoRedoAndStaleEdits(t *testing.T) {
	dir := sitetest.Folder(t, "-- AGENTS.md --\n## Behavior\n- Do: first\n")
	s := start(t, dir, true)
	step := func(version string, change map[string]any, status int, want string) {
		t.Helper()
		answer := post(s, "AGENTS.md", version, change)
		if got := sitetest.Read(t, dir, "AGENTS.md"); answer.Code != status || got != "## Behavior\n- Do: "+want+"\n" {
			t.Fatalf("%v: %d %s, and the file is %q", change, answer.Code, answer.Body, got)
		}
	}
	shown := s.Repo().Page("AGENTS.md").Version()
	step("", relabel("second"), 200, "second")
	step(shown, relabel("from an old page"), 409, "second")
	step("", map[string]any{"op": "undo"}, 200, "first")
	step("", map[string]any{"op": "undo"}, 409, "first")
	step("", map[string]any{"op": "redo"}, 200, "second")
	sitetest.Write(t, dir, "AGENTS.md", "## Behavior\n- Do: theirs\n")
	step("", relabel("before the rescan"), 409, "theirs")
	sitetest.Must(t, s.Rescan())
	step("", map[string]any{"op": "undo"}, 409, "theirs")
}

func TestSourceLinksFollowTheBranch(t *testing.T) {
	dir := sitetest.Example(t)
	sitetest.Commit(t, dir)
	sitetest.Git(t, dir, "remote", "add", "origin", "https://github.com/o/r")
	s := start(t, dir, false)
	before := s.snapshot()
	sitetest.Git(t, dir, "checkout", "-b", "topic")
	sitetest.Must(t, s.Rescan())
	if page := ask(s, "GET", "http://"+host+"/agents/", "").Body.String(); !strings.Contains(page, "/blob/topic/AGENTS.md") {
		t.Error("the page does not link to the new branch")
	}
	select {
	case <-before.replaced:
	default:
		t.Error("open pages were not told")
	}
}

// watchOver returns a function that makes a change, and waits until the page at url has the wanted text.
func watchOver(t testing.TB, s *Server) func(change func(), url, want string) {
	s.Watch(t.Context())
	web := httptest.NewServer(s)
	t.Cleanup(web.Close)
	stream, err := (&http.Client{Timeout: time.Minute}).Get(web.URL + eventsPath)
	sitetest.Must(t, err)
	t.Cleanup(func() { stream.Body.Close() })
	events := bufio.NewScanner(stream.Body)
	return func(change func(), url, want string) {
		t.Helper()
		for change(); events.Scan(); {
			if !strings.HasPrefix(events.Text(), "data:") {
				continue
			}
			answer, err := http.Get(web.URL + url)
			sitetest.Must(t, err)
			page, _ := io.ReadAll(answer.Body)
			if answer.Body.Close(); strings.Contains(string(page), want) {
				return
			}
		}
		t.Fatalf("%s never showed %q", url, want)
	}
}

func TestPagesFollowSavedAddedAndRemovedFiles(t *testing.T) {
	dir := sitetest.Example(t)
	sitetest.Commit(t, dir)
	after := watchOver(t, start(t, dir, false))
	after(func() { sitetest.Write(t, dir, "AGENTS.md", "## Behavior\n- **Chek:** x\n  - Do: y\n") }, "/agents/index.html", "unknown-keyword")
	after(func() { sitetest.Write(t, dir, "new/deep/SKILL.md", "# Brand new") }, "/new/deep/index.html", "Brand new")
	after(func() { sitetest.Must(t, os.RemoveAll(filepath.Join(dir, "new"))) }, "/new/deep/index.html", "No such page")
}

func TestPagesFollowFilesThatHaveNoPageOfTheirOwn(t *testing.T) {
	dir := sitetest.Folder(t, "-- a/SKILL.md --\nRun `bash scripts/go.sh`.\n-- a/scripts/go.sh --\nls\n-- README.md --\nIt sows.\n-- hello.md --\nHello.\n")
	after := watchOver(t, start(t, dir, false))
	after(func() { sitetest.Write(t, dir, "README.md", "It reaps the barley.\n") }, "/index.html", "barley")
	after(func() { sitetest.Write(t, dir, "a/scripts/go.sh", "git push\n") }, "/a/index.html", "git push")
	after(func() { sitetest.Write(t, dir, ".btdoc.toml", "intro = 'hello.md'\n") }, "/index.html", "Hello.")
	after(func() { sitetest.Write(t, dir, "hello.md", "Welcome.\n") }, "/index.html", "Welcome.")
}

// BenchmarkSaveToPage times a save until the server has announced it and sent the new page.
func BenchmarkSaveToPage(b *testing.B) {
	dir := sitetest.Folder(b, "")
	sitetest.Must(b, os.CopyFS(dir, os.DirFS(cmp.Or(os.Getenv("BENCH_DIR"), sitetest.Generated(b, 700)))))
	after, text := watchOver(b, start(b, dir, false)), sitetest.Read(b, sitetest.Testdata("release.md"))
	for i := 0; b.Loop(); i++ {
		mark := fmt.Sprint("save-", i, "-done")
		after(func() { sitetest.Write(b, dir, "saved/SKILL.md", text+"\n"+mark) }, "/saved/index.html", mark)
	}
}
