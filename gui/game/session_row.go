package game

import (
	"fmt"

	"fyne.io/fyne/v2"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

// sessionRow is one character on the end-of-session sheet.
type sessionRow struct {
	who               journal.CharacterID
	went              *widgets.Check
	hp, lowest, level *widgets.Entry
	fall              *widgets.Select
	fellOn            *ui.DateField
	before, after     *widgets.Sketch

	start   replay.State
	words   prose.Formatter
	outlook replay.Forecast
}

// falls stands behind the options of a row's "Went down".
var falls = []edit.Fall{edit.NoFall, edit.KnockedOut, edit.FellDying, edit.Slain}

func newSessionRow(u *ui.UI, h *replay.History, went bool) *sessionRow {
	r := &sessionRow{
		who: h.ID, went: widgets.NewCheck(widgets.Body().Fit(h.Name, 84), went), hp: widgets.NewEntry("", "Same"),
		fall:   widgets.NewSelect(0, "No", "Knocked out", "Dying", "Dead"),
		fellOn: u.NewDateField(calendar.Never), lowest: widgets.NewEntry("", "–1"), level: widgets.NewEntry("", "No"),
		start: h.On(u.Campaign().Today),
	}
	r.fellOn.Entry.SetHint("Last day")
	r.before = widgets.NewSketch(0, 0, func(p *widgets.Pen) { p.TextRight(p.W, p.H/2, prose.Vitals(&r.start), widgets.Body().Colored(p.Muted)) })
	r.after = widgets.NewSketch(0, 0, r.drawOutlook)
	tick := func() { r.went.SetChecked(true) }
	r.hp.OnEdit, r.fall.OnEdit, r.level.OnEdit = tick, tick, tick
	return r
}

// sessionTable lays the rows out. Tab follows the order of its objects, so the HP column comes first, and runs down.
func sessionTable(rows []*sessionRow) *fyne.Container {
	const headHeight, rowHeight = 20, 36
	titles := []string{"Went", "Was", "HP now", "Went down", "On", "Lowest", "Level up: +HP", "Back"}
	shares := []float32{150, 66, 76, 116, 112, 62, 104, 264}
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
	for _, r := range rows {
		objects = append(objects, r.hp)
	}
	for _, r := range rows {
		objects = append(objects, r.went, r.before, r.fall, r.fellOn.Entry, r.lowest, r.level, r.after)
	}
	return widgets.ArrangeAtLeast(func() widgets.Box { return widgets.Box{H: headHeight + float32(len(rows))*rowHeight} }, func(area widgets.Box) {
		widgets.Place(head, widgets.Box{W: area.W, H: headHeight})
		for y, r := range rows {
			for x, cell := range []fyne.CanvasObject{r.went, r.before, r.hp, r.fall, r.fellOn.Entry, r.lowest, r.level, r.after} {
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
	if start := h.On(x.First); read.Err == nil && start != r.start {
		r.start = start
		r.before.Refresh()
	}
	member = edit.Homecoming{Who: r.who, Fall: falls[r.fall.Index], FellOn: x.Last}
	widgets.SetVisible(r.fellOn.Entry, member.Fall != edit.NoFall)
	widgets.SetVisible(r.lowest, member.Fall == edit.FellDying)
	if !r.went.Checked {
		return member, false
	}
	member.HP = read.Optional(h.Name+"'s HP", r.hp)
	member.LevelHP = read.Optional("the HP from "+h.Name+"'s new level", r.level)
	r.fellOn.CountFrom(x.First)
	if member.Fall != edit.NoFall && r.fellOn.Entry.Value() != "" {
		member.FellOn = read.Date(r.fellOn)
	}
	if member.Fall == edit.FellDying {
		member.Lowest = read.Optional(h.Name+"'s lowest HP", r.lowest)
	}
	return member, true
}

func (r *sessionRow) preview(t prose.Formatter, outlook replay.Forecast) {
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
	if !r.blankDiffers() || r.fall.Index > 0 || r.level.Value() != "" {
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
	if f.Full() {
		wordings = []string{"fit"}
	}
	p.Text(end+6, p.H/2, widgets.Small().FirstThatFits(p.W-end-6, wordings...), widgets.Small().Colored(p.Ink))
}
