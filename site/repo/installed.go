package repo

import (
	"path"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
)

// This file resolves the paths that are written for where a kit is installed, and not for its repository.

var (
	// installedStart matches a home folder, a variable or a placeholder, and a tool's folder in a project.
	installedStart = phrase.Pattern(`^(?:~|\$|\{|<|\[|%|(?:\./)?\.[a-z])`)
	// plainPath matches the end of a path, in which nothing is left to fill in.
	plainPath    = phrase.Pattern(`(?:^|/)((?:[\w.@+-]+/)*[\w.@+-]+)$`)
	markdownName = phrase.Pattern(`(?:^|[\s"'(\[{:=|])((?:[\w.-]+/)*\w[\w.-]*\.md)\b`)
)

// findInstalled resolves a path such as ~/.tool/kit/steps/one.md or {kit}/steps/one.md.
func (r *Repo) findInstalled(written string) model.Target {
	if !strings.Contains(written, "/") || !installedStart().MatchString(written) {
		return model.Target{}
	}
	return r.findByEnding(written)
}

// findFollowed tries harder for a file that a sentence says to follow, since that is sure to be a file of steps.
func (r *Repo) findFollowed(d *model.Document, written string) model.Target {
	if target := r.findByEnding(written); target.Path != "" {
		return target
	}
	folders := []string{path.Dir(d.Path), d.Skill, d.Plugin}
	if inner := markdownName().FindStringSubmatch(written); inner != nil && inner[1] != written {
		return r.find(d, inner[1], folders...) // within a template's brackets
	}
	if at := strings.LastIndexAny(written, "}>"); at >= 0 || strings.HasPrefix(written, "$") || strings.HasPrefix(written, "/") {
		_, rest, _ := strings.Cut(written[at+1:], "/") // after a placeholder for a folder
		return r.find(d, rest, folders...)
	}
	return model.Target{}
}

// findByEnding returns the one file that has the longest ending of a path. A name alone is too common to be enough.
// Since that is a guess, it never leads to an untracked file, which it would publish.
func (r *Repo) findByEnding(written string) model.Target {
	plain := plainPath().FindStringSubmatch(strings.ReplaceAll(written, `\`, "/"))
	if plain == nil {
		return model.Target{}
	}
	namesakes := r.byBaseName()[path.Base(plain[1])]
	for ending := plain[1]; namesakes != nil && isTelling(ending); {
		var found []string
		for _, name := range namesakes {
			hasEnding := name == ending || strings.HasSuffix(name, "/"+ending)
			if hasEnding && !r.Files.IsUntracked(name) {
				found = append(found, name)
			}
		}
		if len(found) == 1 {
			target := r.targetAt(found[0])
			target.IsByEnding = true
			return target
		}
		if found != nil {
			break
		}
		_, ending, _ = strings.Cut(ending, "/")
	}
	return model.Target{}
}

// isTelling reports whether an ending has a folder that tells its file from others. A tool's own hidden folder does not.
func isTelling(ending string) bool {
	folder := path.Base(path.Dir(ending))
	return !strings.HasPrefix(folder, ".")
}

func (r *Repo) indexBaseNames() map[string][]string {
	index := map[string][]string{}
	for _, name := range r.allPaths {
		if base := path.Base(name); !r.Files.IsUntracked(name) || isMarkdown(name) {
			index[base] = append(index[base], name)
		}
	}
	return index
}
