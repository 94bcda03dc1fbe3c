package lexicon

// Of Korean, btdoc knows only the headings of procedures and steps.
func init() {
	languages = append(languages, &Language{
		lists: map[List]string{
			ProcedureHeadings:  "절차, 워크플로, 단계",
			StepNouns:          "단계",
			UnspacedNounsAfter: "단계",
			OrdinalPrefixes:    "제",
		},
	})
}
