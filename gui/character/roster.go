package character

import (
	"errors"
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
	d.Preview.Reserve = 20
	d.Describe = func(_ *rules.Campaign, ch rules.Change) []widgets.Note {
		if ch.Name == d.Title {
			return nil
		}
		return []widgets.Note{{Text: "This is the whole party, so it is renamed, and keeps its games and its gold."}}
	}
	d.Open(func() (rules.Change, error) {
		day, err := from.Day()
		if err != nil {
			return rules.Change{}, err
		}
		return edit.JoinParty(u.Campaign(), d.Title, who, prose.OneLine(party.Text), day)
	})
}

// RenameParty asks for a new name for the chosen character's party.
func RenameParty(u *ui.UI) {
	old := u.Selection.Chosen().PartyOn(u.Campaign().Today)
	if old == "" {
		u.Fail(errors.New(u.Selection.Chosen().Name + " is in no party"))
		return
	}
	d, name := u.NewChangeDialog("Rename "+old, "Rename", ui.NarrowDialog), widgets.NewEntry(old, "")
	d.Add(widgets.Captioned("Name; it keeps its games and its gold", name))
	d.Preview.Reserve = 20
	d.Open(func() (rules.Change, error) { return edit.RenameParty(u.Campaign(), old, prose.OneLine(name.Text)) })
}

// SetPlace asks where the selected characters are.
func SetPlace(u *ui.UI) {
	who := u.Selection.AllChosen()
	d := u.NewChangeDialog("Place for "+prose.Names(who), "Save", ui.NarrowDialog)
	place := widgets.NewEntry(u.Selection.Chosen().On(u.Selection.Day).Place, "Blank: anywhere")
	from := u.NewDateField(u.Selection.Day)
	d.Add(widgets.Captioned("Place", place), from.Captioned("From"))
	d.Preview.Reserve = 0
	d.Open(func() (rules.Change, error) {
		ch := rules.Change{Name: d.Title}
		day, err := from.Day()
		for _, h := range who {
			e := journal.NewEntry(max(day, h.Joined), h.ID, journal.SetPlace)
			e.Label = prose.OneLine(place.Text)
			if e.Label != h.On(e.Day).Place {
				ch.Add = append(ch.Add, e)
			}
		}
		return ch, err
	})
}
