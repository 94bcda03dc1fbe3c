package lexicon

// Of German, btdoc knows only the headings of procedures and steps.
func init() {
	languages = append(languages, &Language{
		lists: map[List]string{
			ProcedureHeadings: "schritte, ablauf, vorgehen, vorgehensweise, arbeitsablauf",
			ModeHeadings:      "modus",
			StepNouns:         "schritt",
			NounsAfterOrdinal: "schritt",
		},
	})
}
