package main

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"btdoc/site/model"
	"btdoc/site/sitetest"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"btdoc": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: sitetest.Testdata("scripts"),
		Setup: func(env *testscript.Env) error {
			for _, role := range []string{"AUTHOR", "COMMITTER"} {
				env.Setenv("GIT_"+role+"_NAME", "test")
				env.Setenv("GIT_"+role+"_EMAIL", "test@example.org")
			}
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// exits CODE ARG... runs btdoc, and expects that exit code.
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				exit := new(exec.ExitError)
				if err := ts.Exec("btdoc", args[1:]...); !errors.As(err, &exit) || strconv.Itoa(exit.ExitCode()) != args[0] {
					ts.Fatalf("got %v, want exit code %s", err, args[0])
				}
			},
		},
	})
}

func TestTheDocsNameEveryFlagAndFinding(t *testing.T) {
	docs := sitetest.Contents(t, sitetest.Testdata("../docs"))
	for _, cmd := range commands() {
		for _, o := range cmd.options() {
			if !strings.Contains(docs["commands.md"], "--"+o.long) {
				t.Errorf("commands.md lacks %s --%s", cmd.name, o.long)
			}
		}
	}
	for _, rule := range model.FindingRules {
		if !strings.Contains(docs["findings.md"], "`"+rule.Code+"`") {
			t.Errorf("findings.md lacks %s", rule.Code)
		}
	}
}

func TestTheDocsLinkToFilesThatExist(t *testing.T) {
	pages, _ := filepath.Glob(sitetest.Testdata("../docs/*.md"))
	code, link := regexp.MustCompile("(?s)```.*?```|`[^`]*`"), regexp.MustCompile(`\]\(([^)#:]+)[)#]`)
	for _, page := range append(pages, sitetest.Testdata("../README.md")) {
		for _, m := range link.FindAllStringSubmatch(code.ReplaceAllString(sitetest.Read(t, page), ""), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), m[1])); err != nil {
				t.Errorf("%s: %v", filepath.Base(page), err)
			}
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left on device") }

func TestAFailedWriteIsAFailure(t *testing.T) {
	var stderr bytes.Buffer
	if code := run(t.Context(), []string{"draw", sitetest.Testdata("labels.md")}, fullDisk{}, &stderr); code != exitFailed || !strings.Contains(stderr.String(), "no space left") {
		t.Errorf("exit %d, %q", code, &stderr)
	}
}
