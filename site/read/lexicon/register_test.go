package lexicon

// This is all that a new language takes. TestALanguageIsOneFile reads with it.
func init() {
	languages = append(languages, &Language{
		words: map[Tag]string{
			Article: "den, die, das, der", This: "diesem", To: "an", If: "wenn, falls", Before: "bevor", Then: "dann",
			Person: "benutzer", Agent: "agenten", Approval: "freigabe", Failure: "fehlschlagen", Changes: "änderungen",
			For: "auf", Wait: "warte", Hand: "übergib", Halt: "stoppe", Push: "pushe", Verb: "lies, prüfe",
		},
		lists: map[List]string{
			StepNouns: "stufe", ReferredNouns: "stufe", Jumping: "gehe", BeforeOwnStep: "zu", DoubtingFile: "vorhanden",
		},
	})
}
