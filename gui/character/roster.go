package character

import (
	"slices"

	"fyne.io/fyne/v2"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

// Retire retires characters from today, or brings them back if all are retired.
func Retire(u *ui.UI, who []*replay.History) {
	today := u.Campaign().Today
	active := slices.DeleteFunc(slices.Clone(who), func(h *replay.History) bool { return h.On(today).Retired })
	event, verb := journal.Unretire, "Bring back "
	if len(active) > 0 {
		who, event, verb = active, journal.Retire, "Retire "
	}
	ch := rules.Change{Name: verb + prose.Names(who)}
	for _, h := range who {
		ch.Add = append(ch.Add, journal.NewEntry(today, h.ID, event))
	}
	u.CommitEntries(ch)
}

// Delete removes characters at once, since Undo brings them back.
func Delete(u *ui.UI, who []*replay.History) {
	names := prose.Names(who)
	u.Commit(edit.DeleteCharacters(u.Campaign(), "Delete "+names, who), func() {
		u.Toast.Say("Deleted " + names + ". " + ui.ShortcutLabel(&fyne.ShortcutUndo{}) + " brings them back.")
	})
}

// SetParty moves the selected characters to a party.
func SetParty(u *ui.UI) {
	who := u.Selection.AllChosen()
	d := u.NewChangeDialog("Party for "+prose.Names(who), "Save", ui.NarrowDialog)
	party := widgets.NewEntry(u.Selection.Chosen().On(u.Selection.Day).Party, "Blank: no party")
	from := u.NewDateField(u.Selection.Day)
	d.Add(widgets.Captioned("Party", party), from.Captioned("From"))
	d.Preview.Reserve = 0
	d.Open(func() (rules.Change, error) {
		ch := rules.Change{Name: d.Title}
		day, err := from.Day()
		for _, h := range who {
			e := journal.NewEntry(max(day, h.Joined), h.ID, journal.JoinParty)
			e.Label = prose.OneLine(party.Text)
			if e.Label != h.On(e.Day).Party {
				ch.Add = append(ch.Add, e)
			}
		}
		return ch, err
	})
}
