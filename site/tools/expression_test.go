package tools

import (
	"regexp"
	"strings"
	"testing"
)

func TestAnExpressionMatchesWhatItsGlobDoes(t *testing.T) {
	globs := strings.Fields(`* ** **/* *.ts /*.ts **/*.ts web web/ web/* web/** web/**/* **/web/** web/**/**/a.ts w?b/*.ts a**.ts
		*.{ts,tsx} {web,lib}/** {web/**,*.go} **/*.{a,{ts,go}} [a-c].ts [!a].ts [^a].ts [a\-c].ts \[id\]/* (x)+/*.ts é*/** a,b a.ts$`)
	names := strings.Fields(`a.ts b.ts -.ts ab.ts a.tsx axts a.go web web/a.ts web/x/a.ts website/a.ts lib/a.go x/web/a.ts [id]/a.ts
		(x)+/a.ts été/a.ts a,b a.ts$ .hidden/a.ts`)
	for _, scope := range []Scope{{Project: "."}, {Project: ".", atAnyDepth: true}, {Project: "a+p"}} {
		for _, glob := range globs {
			scope.Globs = []string{glob}
			expression := regexp.MustCompile(scope.patterns()[0].Expression)
			for _, name := range names {
				for _, name := range []string{name, "a+p/" + name} {
					if want := scope.GlobMatches(glob, name); expression.MatchString(name) != want {
						t.Errorf("%+v on %s: %s does not give %v", scope, name, expression, want)
					}
				}
			}
		}
	}
}

func TestABrokenGlobHasNoPattern(t *testing.T) {
	if patterns := (Scope{Project: ".", Globs: []string{"[a", "{a", "[z-a]"}}).patterns(); patterns != nil {
		t.Errorf("the patterns are %+v", patterns)
	}
}
