package gui

import (
	"slices"

	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/prose"
)

// retire retires characters from today, or brings them back if all are retired.
func (w *Window) retire(who []*rules.History) {
	today := w.campaign.Today
	active := slices.DeleteFunc(slices.Clone(who), func(h *rules.History) bool { return h.On(today).Retired })
	event, verb := rules.Unretire, "Bring back "
	if len(active) > 0 {
		who, event, verb = active, rules.Retire, "Retire "
	}
	ch := rules.Change{Name: verb + prose.Names(who)}
	for _, h := range who {
		ch.Add = append(ch.Add, rules.NewEntry(today, h.ID, event))
	}
	w.commitEntries(ch, nil)
}

func (w *Window) deleteCharacters(who []*rules.History) {
	names := prose.Names(who)
	w.commit(w.campaign.DeleteCharacters("Delete "+names, who), func() {
		w.toast.say("Deleted " + names + ". " + shortcutLabel(undoShortcut) + " brings them back.")
	})
}

// showParty moves the selected characters to a party.
func (w *Window) showParty() {
	who := w.allChosen()
	d, party := w.newChangeDialog("Party for "+prose.Names(who), "Save", narrow), widgets.NewEntry(w.chosen().On(w.day).Party, "Blank: no party")
	from := w.newDateField(w.day)
	d.Add(widgets.Captioned("Party", party), from.ask("From"))
	d.Preview.Reserve = 0
	d.show(func() (rules.Change, error) {
		ch := rules.Change{Name: d.Title}
		day, err := from.day()
		for _, h := range who {
			e := rules.NewEntry(max(day, h.Joined), h.ID, rules.JoinParty)
			if e.Label = prose.OneLine(party.Text); e.Label != h.On(e.Day).Party {
				ch.Add = append(ch.Add, e)
			}
		}
		return ch, err
	})
}
