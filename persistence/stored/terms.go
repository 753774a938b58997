package stored

import "bedrest/rules/journal"

type terms struct {
	Patients  []journal.CharacterID `json:"patients,omitempty"`
	Ranked    bool                  `json:"ranked,omitempty"`
	Others    []journal.CharacterID `json:"others,omitempty"`
	Target    journal.Target        `json:"goal,omitzero"`
	Within    int                   `json:"within,omitempty"`
	RestFirst int                   `json:"rest_first,omitempty"`
	Potions   int                   `json:"potions,omitempty"`
	Gold      int                   `json:"gold,omitempty"`
	Earmarks  []earmark             `json:"set_aside,omitempty"`
}

type earmark struct {
	Who    journal.CharacterID `json:"who"`
	Source journal.Source      `json:"source"`
	Remedy string              `json:"remedy"`
	Count  int                 `json:"count"`
}

func fromTerms(t journal.Terms) terms {
	marks := each(t.Earmarks, func(m journal.Earmark) earmark { return earmark(m) })
	return terms{t.Patients, t.Ranked, t.Others, t.Target, t.Within, t.RestFirst, t.Potions, t.Gold, marks}
}

func (t terms) value() journal.Terms {
	return journal.Terms{
		Patients: t.Patients, Ranked: t.Ranked, Others: t.Others, Target: t.Target, Within: t.Within, RestFirst: t.RestFirst,
		Potions: t.Potions, Gold: t.Gold, Earmarks: each(t.Earmarks, func(m earmark) journal.Earmark { return journal.Earmark(m) }),
	}
}
