package journaltab

import (
	"slices"

	"fyne.io/fyne/v2"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
)

// pick selects a row alone, toggles it with Ctrl, or with Shift selects the range from the anchor.
func (j *Tab) pick(row int, held fyne.KeyModifier) {
	id := j.rows[row].ID
	from := -1
	if held&fyne.KeyModifierShift != 0 {
		from = slices.IndexFunc(j.rows, func(e *journal.Entry) bool { return e.ID == j.anchor })
	}
	switch {
	case from >= 0:
		j.picked = idsOf(j.rows[min(from, row) : max(from, row)+1])
	case held&fyne.KeyModifierShortcutDefault == 0 || !j.list.Clicking:
		j.picked, j.anchor = idsOf(j.rows[row:row+1]), id
	case j.picked[id] && len(j.picked) > 1:
		delete(j.picked, id)
	default:
		j.picked[id], j.anchor = true, id
	}
	j.list.Refresh()
}

func idsOf(entries []*journal.Entry) map[journal.EntryID]bool {
	ids := make(map[journal.EntryID]bool, len(entries))
	for _, e := range entries {
		ids[e.ID] = true
	}
	return ids
}

// SelectAll selects every entry that is listed.
func (j *Tab) SelectAll() {
	j.list.Select(max(0, j.list.Selected))
	j.picked = idsOf(j.rows)
	j.list.Refresh()
	j.footer.Refresh()
}

// pickedEntries returns those that are selected and in view, with the whole of any game, and a name for them.
func (j *Tab) pickedEntries() (entries []*journal.Entry, name string) {
	for _, e := range j.rows {
		if j.picked[e.ID] {
			entries = append(entries, e)
		}
	}
	whole := edit.WithLinked(j.ui.Campaign(), entries)
	if len(entries) == 1 {
		return whole, j.ui.Formatter().EntryName(entries[0])
	}
	return whole, prose.Count(len(whole), "entry")
}

func (j *Tab) onDelete(int) {
	entries, name := j.pickedEntries()
	j.ui.CommitOrAsk(edit.DeleteEntries(j.ui.Campaign(), "Delete "+name, entries))
}

// onMove asks for the day on which the first of the selected entries falls; the rest keep their distance.
func (j *Tab) onMove(int) {
	u := j.ui
	entries, name := j.pickedEntries()
	if len(entries) == 0 {
		return
	}
	seen, first := u.Campaign(), entries[0].Day
	d, to := u.NewChangeDialog("Move "+name, "Move", ui.MediumDialog), u.NewDateField(calendar.Never)
	to.CountFrom(first)
	to.Entry.SetHint("A date, or +1 or -1")
	d.Add(to.Captioned("From " + seen.Calendar.Text(first) + " to"))
	d.Describe = func(_ *rules.Campaign, ch rules.Change) []widgets.Note {
		return []widgets.Note{{Text: prose.Count(len(ch.Add), "entry") + " in all.", Tone: widgets.Quiet}}
	}
	d.Open(func() (rules.Change, error) {
		var read ui.FormReader
		day := read.Date(to)
		for i := 0; i < len(entries) && u.Campaign() != seen; i++ {
			read.Check(u.Campaign().CheckUnchanged(entries[i]))
		}
		if read.Err != nil {
			return rules.Change{}, read.Err
		}
		return edit.MoveEntries(seen, d.Title, entries, day-first), nil
	})
}

var mendingLabels = map[edit.Mending]string{
	edit.DeleteIt: "Delete each", edit.PutItOff: "Put each off until it can apply", edit.DropCaster: "Keep each, with no caster", edit.BindWounds: "Bind the wounds at once",
}

// onMend mends every problem that is like the selected entry's.
func (j *Tab) onMend(row int) {
	u := j.ui
	fault := u.Campaign().FaultOf(j.rows[row])
	ways := edit.Mendings(fault)
	d := u.NewChangeDialog("Mend "+prose.Count(len(edit.LikeProblems(u.Campaign(), fault)), "problem"), "Mend", ui.MediumDialog)
	how := widgets.NewSelect(0, widgets.Labels(ways, func(way edit.Mending) string { return mendingLabels[way] })...)
	d.AddParagraph(widgets.Plain, fault.String())
	d.Add(widgets.Captioned("What to do", how))
	d.Open(func() (rules.Change, error) {
		return edit.Mend(u.Campaign(), edit.LikeProblems(u.Campaign(), fault), ways[how.Index])
	})
}
