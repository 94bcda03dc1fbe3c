package needs

import "btdoc/site/read/lexicon"

var (
	makingWords       = lexicon.MakingFile.Set()
	doubtingWords     = lexicon.DoubtingFile.Set()
	exampleWords      = lexicon.GivingExample.Set()
	openingWords      = lexicon.OpeningFile.Set()
	bundlingWords     = lexicon.BundlingFile.Set()
	availabilityWords = lexicon.Availability.Set()
	projectWords      = lexicon.NamingProject.Set()
)

func makesFile(w lexicon.Word) bool     { return makingWords[w.Text] || makingWords[w.Lemma()] }
func doubtsFile(w lexicon.Word) bool    { return doubtingWords[w.Text] }
func givesExample(w lexicon.Word) bool  { return w.Is(lexicon.Example) || exampleWords[w.Text] }
func opensFile(w lexicon.Word) bool     { return openingWords[w.Text] }
func saysBundled(w lexicon.Word) bool   { return bundlingWords[w.Text] }
func saysInstalled(w lexicon.Word) bool { return availabilityWords[w.Text] }
func saysProject(w lexicon.Word) bool   { return projectWords[w.Text] }
