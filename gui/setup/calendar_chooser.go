package setup

import (
	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/persistence/calendars"
	"bedrest/rules"
	"bedrest/rules/edit"
	"bedrest/rules/prose"
)

// calendarChooser picks a built-in or an imported calendar, and a today in it.
type calendarChooser struct {
	choices []calendars.Choice
	field   *widgets.Select
	today   *ui.DateField
}

func (c *calendarChooser) choice() calendars.Choice { return c.choices[c.field.Index] }

func addCalendarChooser(u *ui.UI, d *widgets.Dialog, imported *calendars.Choice) *calendarChooser {
	c := &calendarChooser{field: widgets.NewSelect(0)}
	offer := func(choice calendars.Choice) {
		c.choices = append(c.choices, choice)
		c.field.SetChoices(c.field.Index, append(c.field.Options, choice.Calendar.Spec().Name)...)
	}
	for _, name := range calendars.Builtins() {
		if choice, err := calendars.Builtin(name); err == nil {
			offer(choice)
		}
	}
	adopt := func(choice calendars.Choice) {
		offer(choice)
		c.field.Pick(len(c.choices) - 1)
	}
	c.today = u.NewDateFieldIn(c.choice().Calendar, c.choice().Today, c.choice().Today)
	c.field.OnEdit = func() { c.today.MoveTo(c.choice().Calendar, c.choice().Today) }
	d.OnDrop = func(path string) { ImportCalendar(u, path, adopt) }
	d.Add(widgets.Captioned("Calendar", c.field), widgets.Uncaptioned(widgets.NewButton("Import…", func() { d.OnDrop("") })), c.today.Captioned("Today in it").Weighted(1.3))
	if imported != nil {
		adopt(*imported)
	}
	return c
}

// ChangeCalendar asks for another calendar, starting with an imported one if there is one.
func ChangeCalendar(u *ui.UI, imported *calendars.Choice) {
	d := u.NewChangeDialog("Change the calendar", "Change", ui.MediumDialog)
	d.AddParagraph(widgets.Plain, "Today is "+u.Campaign().Calendar.Long(u.Campaign().Today)+". Say what it is in the new calendar. Every interval and every HP stays as it is.")
	chooser := addCalendarChooser(u, d.Dialog, imported)
	d.Describe = describeCalendar
	opened := u.Campaign()
	d.Open(func() (rules.Change, error) {
		today, err := chooser.today.Day()
		today += u.Campaign().Today - opened.Today // another window may have moved time on
		return edit.ChangeCalendar(u.Campaign(), chooser.choice().Calendar, today, chooser.choice().Notes), err
	})
}

func describeCalendar(after *rules.Campaign, _ rules.Change) []widgets.Note {
	return []widgets.Note{{Text: "Today is " + after.Calendar.Long(after.Today) + ".", Tone: widgets.Strong}, {Text: prose.Calendar(after.Calendar), Tone: widgets.Quiet}}
}
