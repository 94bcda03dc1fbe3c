package repo

import (
	"cmp"
	"fmt"
	"path"

	"btdoc/site/model"
	"btdoc/site/read"
	"btdoc/site/source"
)

// This file applies the options files beneath the root. Each belongs to another site, so only its exclusions count here.

// subfolderExclusions returns the globs that those files exclude, and a finding for each file that cannot be read, the outermost first.
func subfolderExclusions(files *source.Files, options Options) (globs []source.Glob, faults []model.Finding) {
	if options.ReadsAnyFile {
		return nil, nil
	}
	from, otherSide := cmp.Or(options.OptionsFrom, files), options.Counterpart
	if from != files {
		otherSide = files
	}
	for _, folder := range from.SubfoldersWithOptions() {
		texts, fault := readExclusions(from, folder)
		if fault != nil && otherSide != nil {
			texts, fault = readExclusions(otherSide, folder) // as for the root's, so that the change that mends it can be compared
		}
		if fault != nil {
			fault.Path = path.Join(folder, model.OptionsFile)
			faults = append(faults, *fault)
		}
		for _, text := range texts {
			globs = append(globs, source.Glob{Text: text, From: folder, Excludes: true, StaysInFolder: true})
		}
	}
	return globs, faults
}

func readExclusions(files *source.Files, folder string) ([]string, *model.Finding) {
	content, err := files.OptionsIn(folder)
	line := 1
	var texts []string
	if err == nil {
		texts, line, err = read.Exclusions(content)
	}
	if err == nil {
		return texts, nil
	}
	fault := model.Unreadable.At(line, "the folder is left out, since its exclusions cannot be read: "+err.Error(),
		"Mend this file, or exclude its folder.")
	return nil, &fault
}

// leaveOutFolders excludes the folder of each fault, since nothing in it is known to be public.
// It reports only those that were not excluded already.
func leaveOutFolders(files *source.Files, faults []model.Finding, options Options) (*source.Files, []model.Finding, error) {
	var reported []model.Finding
	for _, fault := range faults {
		folder := path.Dir(fault.Path)
		if files.IsExcluded(folder) {
			continue
		}
		if isDiff := options.Counterpart != nil; isDiff {
			// A diff shows no findings, so it would say that nothing changed in a folder that it never read.
			return nil, nil, fmt.Errorf("%s:%d: the exclusions cannot be read on either side; "+
				"run btdoc check to see why, or pass --exclude for that folder", fault.Path, fault.Line)
		}
		files = files.Without(folder)
		reported = append(reported, fault)
	}
	return files, reported, nil
}
