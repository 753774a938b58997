package game

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
)

// sessionRow is one character on the end-of-session sheet.
type sessionRow struct {
	who                      journal.CharacterID
	went                     *widgets.Check
	hp, lowest, level, drain *widgets.Entry
	fall                     *widgets.Select
	fellOn                   *ui.DateField
	before, after            *widgets.Sketch

	// falls stands behind the options of `fall`.
	falls    []edit.Fall
	reopened bool
	start    replay.State
	words    prose.Formatter
	outlook  replay.Forecast
}

// newSessionRow starts from what was recorded, which is nothing for a new game.
func newSessionRow(u *ui.UI, h *replay.History, m edit.Homecoming, went bool) *sessionRow {
	falls := possibleFalls(u.Campaign().RulesToday(), m.Fall)
	r := &sessionRow{
		who: h.ID, went: widgets.NewCheck(widgets.Body().Fit(h.Name, 84), went), hp: widgets.NewEntry(m.HP.String(), "Same"),
		fall: widgets.NewSelect(slices.Index(falls, m.Fall), widgets.Labels(falls, func(fall edit.Fall) string { return fallWords[fall] })...), falls: falls,
		fellOn: u.NewDateField(calendar.Never), lowest: widgets.NewEntry(m.Lowest.String(), "–1"),
		level: widgets.NewEntry(m.LevelHP.String(), "No"), drain: widgets.NewEntry(m.DrainedHP.String(), "No"), reopened: m.Who != 0,
		start: h.On(u.Campaign().Today),
	}
	r.fellOn.Entry.SetHint("Last day")
	if m.Fall != edit.NoFall {
		r.fellOn.Entry.Text = u.Formatter().Date(m.FellOn)
	}
	r.before = widgets.NewSketch(0, 0, func(p *widgets.Pen) { p.TextRight(p.W, p.H/2, prose.Vitals(&r.start), widgets.Body().Colored(p.Muted)) })
	r.after = widgets.NewSketch(0, 0, r.drawOutlook)
	tick := func() { r.went.SetChecked(true) }
	r.hp.OnEdit, r.fall.OnEdit, r.level.OnEdit, r.drain.OnEdit = tick, tick, tick, tick
	return r
}

// sessionTable lays the rows out. Tab follows the order of its objects, so the HP of those who went comes first, and runs down.
func sessionTable(rows []*sessionRow) *fyne.Container {
	const headHeight, rowHeight = 20, 36
	titles := []string{"Went", "Was", "HP now", "Went down", "On", "Lowest", "Level up: +HP", "Drained: –HP", "Back"}
	shares := []float32{140, 66, 70, 116, 116, 56, 88, 88, 300}
	if !slices.ContainsFunc(rows, func(r *sessionRow) bool { return slices.Contains(r.falls, edit.FellDying) }) {
		const lowest = 5
		titles[lowest], shares[lowest], shares[len(shares)-1] = "", 0, shares[len(shares)-1]+shares[lowest]
	}
	column := func(width float32, i int) (box widgets.Box) {
		for _, share := range shares[:i] {
			box.X += share * width / sessionWidth
		}
		box.W = shares[i]*width/sessionWidth - 6
		return box
	}
	head := widgets.NewSketch(0, 0, func(p *widgets.Pen) {
		for i, title := range titles {
			if box := column(p.W, i); title == "Was" {
				p.TextRight(box.Right(), 8, title, widgets.Small())
			} else {
				p.TextWithin(box.X+1, box.Right()+6, 8, title, widgets.Small())
			}
		}
	})
	objects := []fyne.CanvasObject{head}
	anyWent := slices.ContainsFunc(rows, func(r *sessionRow) bool { return r.went.Checked })
	for _, r := range rows {
		if r.went.Checked || !anyWent {
			objects = append(objects, r.hp)
		}
	}
	for _, r := range rows {
		objects = append(objects, r.went)
		if !r.went.Checked && anyWent {
			objects = append(objects, r.hp)
		}
		objects = append(objects, r.before, r.fall, r.fellOn.Entry, r.lowest, r.level, r.drain, r.after)
	}
	return widgets.ArrangeAtLeast(func() widgets.Box { return widgets.Box{H: headHeight + float32(len(rows))*rowHeight} }, func(area widgets.Box) {
		widgets.Place(head, widgets.Box{W: area.W, H: headHeight})
		for y, r := range rows {
			for x, cell := range []fyne.CanvasObject{r.went, r.before, r.hp, r.fall, r.fellOn.Entry, r.lowest, r.level, r.drain, r.after} {
				box := column(area.W, x)
				box.Y, box.H = headHeight+float32(y)*rowHeight, widgets.MinBox(r.hp).H
				widgets.Place(cell, box)
			}
		}
	}, objects...)
}

func (r *sessionRow) read(read *ui.FormReader, c *rules.Campaign, x *edit.Expedition) (member edit.Homecoming, went bool) {
	h := c.History(r.who)
	if h == nil {
		return member, false
	}
	start := h.On(x.First)
	if r.reopened {
		start = h.Morning(x.First)
	}
	if read.Err == nil && start != r.start {
		r.start = start
		r.before.Refresh()
	}
	member = edit.Homecoming{Who: r.who, Fall: r.falls[r.fall.Index]}
	widgets.SetVisible(r.fellOn.Entry, member.Fall != edit.NoFall)
	widgets.SetVisible(r.lowest, member.Fall == edit.FellDying)
	if !r.went.Checked {
		return member, false
	}
	member.HP = read.Optional(h.Name+"'s HP", r.hp)
	member.LevelHP = read.Optional("the HP from "+h.Name+"'s new level", r.level)
	member.DrainedHP = read.Optional("the HP that a drain took from "+h.Name, r.drain)
	member.DrainedHP.Value = max(member.DrainedHP.Value, -member.DrainedHP.Value) // the column's title has a minus
	r.fellOn.CountFrom(x.First)
	if member.Fall != edit.NoFall {
		member.FellOn = x.Last
	}
	if member.Fall != edit.NoFall && r.fellOn.Entry.Value() != "" {
		member.FellOn = read.Date(r.fellOn)
	}
	if member.Fall == edit.FellDying {
		member.Lowest = read.Optional(h.Name+"'s lowest HP", r.lowest)
	}
	return member, true
}

func (r *sessionRow) field(cell edit.Cell) *widgets.Entry {
	return map[edit.Cell]*widgets.Entry{
		edit.HPCell: r.hp, edit.FellOnCell: r.fellOn.Entry, edit.LowestCell: r.lowest, edit.LevelCell: r.level, edit.DrainCell: r.drain,
	}[cell]
}

// belowZeroNote tells a figure below 0 from a wound, which is typed the same way in the side panel.
func (r *sessionRow) belowZeroNote(name string) widgets.Note {
	typed := new(ui.FormReader).Optional("", r.hp).Value
	if !r.went.Checked || typed >= 0 || r.fall.Index > 0 {
		return widgets.Note{}
	}
	text := fmt.Sprintf("%s ends at %s HP.", name, prose.Number(typed))
	if left := r.start.HP + typed; left > 0 {
		text += fmt.Sprintf(" If you meant a wound of %d, type %d.", -typed, left)
	}
	return widgets.Note{Text: text, Tone: widgets.Warning}
}

// classNote says which class a new level or a drain has moved.
func (r *sessionRow) classNote(h *replay.History) widgets.Note {
	if !r.went.Checked || r.level.Value()+r.drain.Value() == "" {
		return widgets.Note{}
	}
	return widgets.Note{Text: fmt.Sprintf("%s ends as %s, at %s.", h.Name, prose.ClassAndLevel(h, &r.outlook.State), prose.Vitals(&r.outlook.State))}
}

func (r *sessionRow) preview(t prose.Formatter, outlook replay.Forecast) {
	if outlook.IsUp() && outlook.CanPlayOn == outlook.Day+1 {
		outlook.CanPlayOn = outlook.UpOn // that they are home the next day goes without saying
	}
	r.words, r.outlook = t, outlook
	r.after.Refresh()
	if r.blankDiffers() {
		r.hp.SetHint(prose.Estimate(&outlook.State) + prose.Number(outlook.HP))
	} else {
		r.hp.SetHint("Same")
	}
}

// blankDiffers reports whether a blank HP field ends at another figure than the expedition began with.
func (r *sessionRow) blankDiffers() bool {
	return r.went.Checked && r.hp.Value() == "" && r.start.Condition.Living() && r.outlook.HP != r.start.HP
}

// blankFigureNote explains such a figure, unless the row's own fall or level does.
func (r *sessionRow) blankFigureNote(name string) widgets.Note {
	if !r.blankDiffers() || r.fall.Index > 0 || r.level.Value() != "" || r.drain.Value() != "" || r.reopened {
		return widgets.Note{}
	}
	return widgets.Note{Tone: widgets.Warning, Text: fmt.Sprintf("%s ends at %s, because of what the journal already has for those days. Type %s to keep it the same.",
		name, prose.Vitals(&r.outlook.State), prose.Number(r.start.HP))}
}

func (r *sessionRow) drawOutlook(p *widgets.Pen) {
	if r.words.Campaign == nil {
		return
	}
	f, wordings := &r.outlook, r.words.Outlook(&r.outlook)
	end := p.Text(6, p.H/2, prose.Vitals(&f.State), widgets.Small().Strong().Colored(p.InkOf(f.Health())))
	switch {
	case f.Condition == journal.Dead:
		wordings = []string{""}
	case !r.went.Checked && f.IsUp() && f.Away():
		wordings = []string{r.words.Availability(r.words.History(r.who), &f.State)}
	case f.Full():
		wordings = []string{"fit"}
	case f.Condition.Down() || f.Condition == journal.Bedridden:
		status := r.words.Status(r.words.History(r.who), &f.State)
		wordings = []string{status + ", " + wordings[0], status + ", " + wordings[len(wordings)-1], status}
	}
	p.Text(end+6, p.H/2, widgets.Small().FirstThatFits(p.W-end-6, wordings...), widgets.Small().Colored(p.Ink))
}

var fallWords = map[edit.Fall]string{edit.NoFall: "No", edit.KnockedOut: "Knocked out", edit.FellDying: "Dying", edit.Slain: "Dead"}

// possibleFalls lists those that the rules have, and the one that is recorded.
func possibleFalls(r *ruleset.RuleSet, recorded edit.Fall) []edit.Fall {
	return slices.DeleteFunc([]edit.Fall{edit.NoFall, edit.KnockedOut, edit.FellDying, edit.Slain}, func(fall edit.Fall) bool {
		return fall != recorded && (fall == edit.KnockedOut && !r.Knockout || fall == edit.FellDying && !r.HasDying())
	})
}
